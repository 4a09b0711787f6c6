import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { unpackGhost } from "@oneball/client/game/ghost/format";
import { expect, test } from "vitest";
import { screenshot } from "../support/browser.ts";
import { sharedGame } from "../support/game.ts";
import { confirmed, inGame, reload, until, visit } from "../support/play.ts";
import { join } from "../support/players.ts";
import { scratchFolder } from "../support/server.ts";
import { TAP_INS } from "../support/store.ts";

const offered = scratchFolder();
writeFileSync(
  joinPath(offered, "one.json"),
  JSON.stringify({ ...TAP_INS, holes: TAP_INS.holes.slice(0, 1) }),
);
const game = sharedGame(["--courses", offered]);
const TEAM = "<b>Owls</b>";

test("a round is private until it is signed, and is then listed, watched and raced", async () => {
  const { id } = (await (await fetch(`${game.url}courses`)).json()).at(-1);
  const page = await visit(game, `?records=${id}`, { viewport: { width: 360, height: 640 } });
  const press = (name) => page.getByRole("button", { name, exact: true }).last().click();
  await page.getByText("No team has signed").waitFor();
  await press("Play");
  await page.locator("button.big").click();
  await page.locator(".lobby-start").click();
  await until(page, ({ world }) => world.courseId === id);
  const watcher = await join(game.url, (await confirmed(page)).code, { watch: true });
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.3 }));

  await page.getByText("First to finish!").waitFor();
  await press("Our best: 1");
  await expect.poll(() => unpackGhost(watcher.state.ghost)).toMatchObject({ kind: "best", courseId: id });
  await reload(page);
  await inGame(page);
  await press("Records");
  await page.getByText("No team has signed").waitFor();
  await page.goBack();
  await press("Sign");
  await page.getByLabel("Team name").fill(TEAM);
  await press("Sign and publish");
  await page.locator(".ranking").getByText(TEAM).waitFor();
  await screenshot(page, "records-signed");

  await press("Records");
  await expect.poll(() => page.locator(".records [aria-current=true] bdi").textContent()).toBe(TEAM);
  await press(`Watch ${TEAM}`);
  await page.locator(".replay-sign").getByText(TEAM).waitFor();
  for (const left of [2, 1]) {
    await page.goBack();
    await expect.poll(() => page.locator("dialog").count()).toBe(left);
  }
  await press("Record: 1");
  await expect.poll(() => unpackGhost(watcher.state.ghost)).toMatchObject({ kind: "record", courseId: id });
  await page.getByText("Level with the ghost").waitFor();

  // The next round begins while a name is being typed.
  const roll = () => page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.3 }));
  const playAgain = async () => {
    await page.evaluate(() => window.oneball.session.send("start", {}));
    await until(page, ({ world }) => world.card.length === 0 && world.phase === "aiming");
  };
  await playAgain();
  await roll();
  await press("Sign");
  await page.getByLabel("Team name").fill("Larks");
  await playAgain();
  await press("Sign and publish");
  await page.locator(".toasts").getByText("Larks").waitFor();
  await expect.poll(() => page.locator("dialog").count()).toBe(0);
  expect(await (await fetch(`${game.url}records/${id}`)).text()).toContain("Larks");
  expect(page.errors).toEqual([]);
});
