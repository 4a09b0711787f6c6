import { expect, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import {
  caughtUp,
  confirmed,
  host,
  inGame,
  join,
  putt,
  reload,
  startHole,
  until,
  visit,
} from "../support/play.ts";
import * as stock from "../support/players.ts";
import { slowProxy } from "../support/slow-proxy.ts";

const game = sharedGame();

const PHONE = { viewport: { width: 360, height: 640 } };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const click = (page, name) => button(page, name).click();

async function newTab(context, address) {
  const tab = await context.newPage();
  await tab.goto(address);
  return tab;
}

test("a closed tab's seat in a locked room is taken by the next tab, while an open tab keeps its own", async () => {
  const first = await host(game, PHONE);
  const [context, address] = [first.context(), first.url()];
  const second = await newTab(context, address);
  await inGame(second);
  expect(await confirmed(second)).toMatchObject({ seat: 1, names: ["Ada", "Ada 2"] });
  await click(first, "Menu");
  await first.getByLabel("Lock the room").check();
  await caughtUp(first);
  await first.close();

  const third = await newTab(context, address);
  await inGame(third);
  expect(await confirmed(third)).toMatchObject({ seat: 0, names: ["Ada", "Ada 2"] });
  await click(third, "Menu");
  expect(await third.getByLabel("Lock the room").isChecked()).toBe(true);
  expect((await confirmed(second)).seat).toBe(1);
});

test("whoever was removed stays out after a reload and in a new tab", async () => {
  const ada = await stock.create(game.url);
  const page = await join(game, `?room=${ada.code}`, "Bo", PHONE);
  ada.room.send("remove", { sessionId: (await confirmed(page)).sessionId });
  const isOut = (tab) => tab.getByRole("alert").getByText("The host removed you.").waitFor();
  await isOut(page);
  await reload(page);
  await isOut(page);
  await isOut(await newTab(page.context(), page.url()));
  expect(ada.state.players.size).toBe(1);
});

test("a double click removes nobody, and one bot at most", async () => {
  const page = await host(game, PHONE);
  const { code } = await confirmed(page);
  const bo = await stock.join(game.url, code, { name: "Bo" });
  for (const _ of [1, 2]) bo.room.send("addBot");
  await click(page, "Menu");
  await button(page, "Remove Bot 2").waitFor();
  await screenshot(page, "people-menu");
  await button(page, "Remove Bot 1").dblclick({ delay: 150 });
  await button(page, "Remove Bo").dblclick({ delay: 100 });
  expect((await caughtUp(page)).names).toEqual(["Ada", "Bo", "Bot 2"]);
  await screenshot(page, "people-confirm");
  await click(page, "Remove");
  await until(page, ({ names }) => names.join() === "Ada,Bot 2");
});

test("with the link down, the lock says that it did not get through and stays unticked", async () => {
  const proxy = await slowProxy(game.url);
  const page = await host({ ...game, url: proxy.url }, PHONE);
  await click(page, "Menu");
  proxy.silence();
  await page.getByLabel("Lock the room").click();
  await page.getByText("That did not get through").waitFor();
  expect(await page.getByLabel("Lock the room").isChecked()).toBe(false);
});

test("the invitation holds the turn, a new round is confirmed, and the putt key never replaces a result", async () => {
  const page = await host(game, PHONE);
  await startHole(page);
  const bo = await stock.join(game.url, (await confirmed(page)).code, { name: "Bo" });
  await page.locator(".hud-invite").click();
  await expect.poll(() => bo.state.turnSeconds).toBeGreaterThan(30);
  await page.keyboard.press("Escape");
  await expect.poll(() => bo.state.turnSeconds).toBeLessThanOrEqual(30);

  await putt(page, { x: 1, y: 0 }, 0.1);
  await click(page, "Menu");
  await click(page, "Round");
  await click(page, "Start a new round");
  await click(page, "Cancel");
  await click(page, "Stuck?");
  await button(page, "Give up the hole").hover();
  await screenshot(page, "people-stuck");
  await click(page, "Give up the hole");
  await page.locator(".awards").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Play again").waitFor();
  await page.keyboard.press("Space");
  expect((await caughtUp(page)).world).toMatchObject({ phase: "finished", card: [{ strokes: 7 }] });

  await click(page, "Scorecard");
  await click(page, "Play again");
  await until(page, ({ world }) => world.card.length === 0);
  await page.locator(".hole-sign").click();
  await click(page, "Last round");
  await page.getByRole("dialog", { name: "Last round" }).getByText("5 over par").waitFor();
});

test("a wrong code can be corrected, a name changed, and a guest hears of a new round", async () => {
  const ada = await stock.create(game.url, { name: "Ada" });
  const page = await visit(game, `?room=${ada.code.slice(0, 9)}`, { ...PHONE, locale: "es" });
  await page.locator("button.big").click();
  const field = page.locator(".code-form input");
  expect(await field.inputValue()).toBe(ada.code.slice(0, 9));
  await screenshot(page, "people-wrong-code");
  await field.fill(ada.code);
  await page.keyboard.press("Enter");
  await inGame(page);
  expect(await page.locator(".team li").allTextContents()).toEqual(["Ada", "Jugador 1"]);

  ada.room.send("start", {});
  await page.getByText("Ada ha empezado otra partida").waitFor();
  await page.locator(".hud-tools button").last().click();
  await click(page, "Cambiar tu nombre");
  await page.keyboard.type("Inés");
  await page.keyboard.press("Enter");
  await until(page, ({ names }) => names.join() === "Ada,Inés");
});
