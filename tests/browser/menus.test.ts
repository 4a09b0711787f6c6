import { SEATS } from "@oneball/shared/match/world";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { screenshot } from "../support/browser.ts";
import { gameAt, launchTestBrowser, sharedGame } from "../support/game.ts";
import {
  caughtUp,
  chooseMode,
  confirmed,
  host,
  inGame,
  inviteLink,
  join,
  putt,
  reload,
  startHole,
  until,
  visit,
} from "../support/play.ts";
import * as stock from "../support/players.ts";

const game = sharedGame();

const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("a code works in any case, the name and mute are remembered, and a name is only ever text", async () => {
  const { code } = await stock.create(game.url, { name: "<img src=x>" });
  const page = await visit(game, "");
  await page.getByLabel("Your name").fill("Bo");
  await click(page, "Join by code");
  await page.getByLabel("Room code").fill(` ${code.slice(0, 5)}-${code.slice(5)}`.toLowerCase());
  await page.keyboard.press("Enter");
  await inGame(page);
  expect(await page.locator(".team li").allTextContents()).toEqual(["<img src=x>", "Bo"]);

  await click(page, "Mute");
  await reload(page);
  await inGame(page);
  await page.getByRole("button", { name: "Turn sound on" }).waitFor();
  expect((await confirmed(page)).names).toEqual(["<img src=x>", "Bo"]);
  await click(page, "Menu");
  await click(page, "Leave");
  expect(await page.getByLabel("Your name").inputValue()).toBe("Bo");
});

test("over plain HTTP the invite is copied, a putt sounds unless muted, and nothing comes from another host", async () => {
  // A name other than localhost is no secure context, like an address on a LAN.
  const browser = await launchTestBrowser(["--host-resolver-rules=MAP party.test 127.0.0.1"]);
  const url = game.url.replace(/\/\/[^:]+/, "//party.test");
  const page = await visit(gameAt(url, browser), "");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await click(page, "Play");
  await click(page, "Start");
  await until(page, ({ world }) => world.mode === "turns");

  const link = await inviteLink(page);
  expect(link).toBe(`${url}?room=${(await confirmed(page)).code}`);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("textarea"), { id: "pasted" })),
  );
  await page.locator("#pasted").press("ControlOrMeta+v");
  expect(await page.locator("#pasted").inputValue()).toBe(link);

  await page.evaluate(() => {
    document.getElementById("pasted")?.remove();
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = `${document.body.dataset.notes ?? ""}.`;
      start.call(this, when);
    };
  });
  const notes = async () => (await page.locator("body").getAttribute("data-notes"))?.length ?? 0;
  await page.keyboard.press("m");
  await putt(page, { x: 1, y: 0 }, 0.1);
  await until(page, ({ world }) => world.phase === "aiming");
  expect(await notes()).toBe(0);
  await page.keyboard.press("m");
  await putt(page, { x: 1, y: 0 }, 0.1);
  await expect.poll(notes).toBeGreaterThan(0);

  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(new Set(loaded.map((address) => new URL(address).host))).toEqual(new Set([new URL(url).host]));
  expect(page.errors).toEqual([]);
  await browser.close();
});

test("a locked room, a removal and a wrong code each say so, and each has a way forward", async () => {
  const ada = await host(game);
  const link = await inviteLink(ada);
  await click(ada, "Menu");
  await ada.getByLabel("Lock the room").check();
  await caughtUp(ada);
  const bo = await visit(game, link);
  await bo.getByLabel("Your name").fill("Bo");
  await click(bo, "Join");
  await bo.getByRole("alert").getByText("This room is locked").waitFor();
  await expectAccessible(bo);

  await ada.getByLabel("Lock the room").uncheck();
  await caughtUp(ada);
  await click(bo, "Try again");
  await inGame(bo);
  await click(ada, "Remove Bo");
  await click(ada, "Remove");
  await bo.getByRole("alert").getByText("The host removed you.").waitFor();

  await bo.goto(`${game.url}?room=nosuchroom&quality=low`);
  await bo.getByRole("alert").getByText("No room has this code").waitFor();
  await click(bo, "Start a new room");
  await inGame(bo);
  expect((await confirmed(bo)).names).toEqual(["Bo"]);
});

test("the seventeenth person watches, sees the turn's timer run, and takes a seat when one comes free", async () => {
  const first = await stock.create(game.url);
  const others = [];
  for (let seat = 1; seat < SEATS; seat++) others.push(await stock.join(game.url, first.code));
  const page = await join(game, `?room=${first.code}`, "Quinn");
  await page.getByText("You are watching").waitFor();
  await page.getByRole("timer").waitFor();
  expect(await page.getByRole("button", { name: "Take a seat" }).count()).toBe(0);

  await others[2]?.room.leave();
  await click(page, "Take a seat");
  await until(page, ({ seat }) => seat === 3);
});

test("Back keeps the seat and the round, and a course from a link can be chosen again after practice", async () => {
  const page = await visit(game, "");
  await click(page, "Play");
  await inGame(page);
  await startHole(page);
  await putt(page, { x: 1, y: 0 }, 0.1);
  await page.goBack();
  await page.getByLabel("Your name").waitFor();
  await page.goForward();
  await inGame(page);
  const { world } = await confirmed(page);
  expect(world.players).toMatchObject([{ seat: 0, putts: 1 }]);

  await chooseMode(page, "practice");
  await chooseMode(page, "free");
  expect((await confirmed(page)).world.courseId).toBe(world.courseId);
});

test.skipIf(process.platform === "win32")(
  "a silent server is announced, and play goes on when it is back",
  async () => {
    const page = await host(game);
    game.server.child.kill("SIGSTOP");
    try {
      await page.getByRole("status").getByText("Connection lost").waitFor();
      await screenshot(page, "reconnecting");
    } finally {
      game.server.child.kill("SIGCONT");
    }
    await page.getByRole("status").getByText("Your putt").waitFor();
    await putt(page, { x: 1, y: 0 }, 0.1);
    expect((await confirmed(page)).names).toEqual(["Ada"]);
  },
);

test("the host's sliders move for everyone, and a guest cannot move them", async () => {
  const ada = await host(game, { mode: "practice" });
  const bo = await join(game, await inviteLink(ada), "Bo");
  for (const page of [ada, bo]) await click(page, "Sliders");
  await ada.getByRole("slider", { name: "Damp" }).fill("0.8");
  await click(ada, "Make a square");
  const { settings } = (await until(bo, ({ world }) => world.settings.droneStep === 90)).world;
  expect(settings.springDamp).toBe(0.8);
  await expect.poll(() => bo.getByRole("slider", { name: "Damp" }).inputValue()).toBe("0.8");
  expect(await bo.getByRole("slider", { name: "Damp" }).isDisabled()).toBe(true);
});

test("every menu passes axe-core, and with reduced motion nothing is animated", async () => {
  const page = await visit(game, "", { reducedMotion: "reduce" });
  await click(page, "Join by code");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await click(page, "Play");
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(page);
  await click(page, "Start");
  await page.getByText("Your putt").waitFor();
  await page.keyboard.press("n");
  await page.getByRole("region", { name: "Network" }).getByText("Round trip").waitFor();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expectAccessible(page);

  await click(page, "Menu");
  for (const name of ["Round", "Room", "Controls", "Players"]) {
    await click(page, name);
    await expectAccessible(page);
  }
  await page.getByRole("dialog").getByRole("button", { name: "Invite" }).click();
  await page.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await startHole(page);
  await putt(page, { x: 1, y: 0 }, 0.95);
  await page.getByRole("dialog", { name: "Round complete" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await chooseMode(page, "practice");
  await click(page, "Sliders");
  await expectAccessible(page);
});

test.for([
  ["es-MX", "es", "Jugar", "Te toca"],
  ["de-AT", "de", "Spielen", "Du bist dran"],
  ["fr-CA", "fr", "Jouer", "À toi de jouer"],
  ["ja-JP", "en", "Play", "Your putt"],
] as const)("a browser set to %s gets the page in %s", async ([locale, language, play, prompt]) => {
  const page = await visit(game, "", { locale });
  await click(page, play);
  await page.locator(".lobby-start").click();
  await page.getByRole("status").getByText(prompt).waitFor();
  expect(await page.locator("html").getAttribute("lang")).toBe(language);
});

test("a browser without WebGL is told so, and takes no seat", async () => {
  const ada = await stock.create(game.url);
  const page = await (await game.browser.newContext()).newPage();
  await page.addInitScript(() => {
    localStorage.setItem("oneball.name", "Bo");
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  for (const query of ["", `?room=${ada.code}`]) {
    await page.goto(game.url + query);
    await page.getByRole("alert").getByText("Oneball needs WebGL 2").waitFor();
  }
  await stock.settled(ada);
  expect(ada.state.players.size).toBe(1);
});
