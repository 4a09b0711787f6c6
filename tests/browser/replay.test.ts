import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { expect, test } from "vitest";
import { expectAccessible } from "../support/accessibility.ts";
import { screenshot } from "../support/browser.ts";
import { dropFile, goBack } from "../support/editor.ts";
import { sharedGame } from "../support/game.ts";
import {
  confirmed,
  host,
  inGame,
  inviteLink,
  join,
  reload,
  sink,
  startHole,
  until,
  visit,
} from "../support/play.ts";
import { root, spawnServer } from "../support/server.ts";
import { slowProxy } from "../support/slow-proxy.ts";

const SAMPLE = readFileSync(joinPath(root, "tests/fixtures/replay-v1.json"));

const game = sharedGame();

const button = (page, name) => page.getByRole("button", { name, exact: true });
const position = async (page) => Number(await page.locator(".replay input").inputValue());
const choose = (page, buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "hole.json", mimeType: "application/json", buffer });

test("a player watches the last hole while the game waits for them, and saves a file that opens on another server", async () => {
  const ada = await host(game);
  const bo = await join(game, await inviteLink(ada), "Bo");
  await sink(ada, bo);
  // Bo's seat is held, so the turn stays with Ada, and no timer runs however long she watches.
  await bo.close();
  const { world } = await until(ada, ({ world }) => world.hole === 1 && world.turn === 0);
  await ada.keyboard.press("c");
  await button(ada, "Watch the last hole").click();
  await ada.locator(".replay h1", { hasText: world.course.holes[0].name }).waitFor();
  await button(ada, "Your putt").waitFor();
  await screenshot(ada, "replay-in-room");

  const [download] = await Promise.all([ada.waitForEvent("download"), button(ada, "Save").click()]);
  const file = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe(`${world.course.holes[0].name}.replay.json`);
  expect(verifyReplay(readReplay(file)).world.card).toEqual(world.card);
  expect(readReplay(file).track.pucks.map(({ name }) => name)).toEqual(["Ada", "Bo"]);

  await button(ada, "Your putt").click();
  await ada.locator(".replay").waitFor({ state: "detached" });
  expect((await confirmed(ada)).world.strokes).toBe(0);
  expect([...ada.errors, ...bo.errors]).toEqual([]);
  await ada.close();

  const other = await spawnServer(["--client", game.client]);
  const page = await visit(game, `${other.url}?replay`);
  await choose(page, file);
  await page.locator(".replay h1").waitFor();
  await page.keyboard.press("End");
  await page.locator(".replay-caption", { hasText: `${world.card[0].strokes} stroke` }).waitFor();
  expect(page.errors).toEqual([]);
  await page.close();
  await other.stop();
});

test("with the link down the viewer says so and tries again, and Back returns to the game on the same connection", async () => {
  const proxy = await slowProxy(game.url);
  const page = await visit({ ...game, url: proxy.url }, "");
  await button(page, "Play").click();
  await inGame(page);
  await startHole(page, { cup: [-30, 0] });
  await sink(page);
  const watch = page.locator("dialog").getByRole("button", { name: "Watch the last hole" });
  await watch.click();
  await page.locator(".replay h1").waitFor();
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await goBack(page, 1);
  await watch.waitFor();
  expect(sockets).toBe(0);

  proxy.silence();
  proxy.cut();
  await page.locator(".play[data-link=reconnecting]").waitFor();
  await watch.click();
  await page.getByText("The connection is down").waitFor();
  proxy.mend();
  await page.locator(".play[data-link=playing]").waitFor();
  await button(page, "Try again").click();
  await page.locator(".replay h1").waitFor();

  await goBack(page, 1);
  await watch.waitFor();
  await goBack(page, 1);
  await watch.waitFor({ state: "detached" });
  await goBack(page, 0);
  await page.getByLabel("Your name").waitFor();
});

test("a replay that was picked is still there after a reload", async () => {
  const page = await visit(game, "?replay");
  await page.locator("input[type=file]").setInputFiles(joinPath(root, "tests/fixtures/replay-v1.json"));
  await page.locator(".replay h1").waitFor();
  await reload(page);
  await page.locator(".replay h1").waitFor();
});

test("a file shows its progress, can be replaced while it loads, and is saved as it came", async () => {
  const page = await visit(game, "?replay");
  await page.route("**/file-worker-*", () => {}, { times: 1 });
  await choose(page, SAMPLE);
  await page.getByRole("progressbar").waitFor();
  await dropFile(page, SAMPLE.toString());
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect(readFileSync(await download.path())).toEqual(SAMPLE);
  await expect.poll(() => page.workers()).toEqual([]);

  await page.route("**/file-worker-*", (route) => route.abort());
  await reload(page);
  await page.getByRole("alert").filter({ hasText: "This replay cannot be opened" }).waitFor();
});

test("the kept sample pauses, scrubs, plays slowly and turns, without its match", async () => {
  const page = await visit(game, "?replay", { frameGap: 200 });
  const replay = JSON.parse(SAMPLE.toString());
  replay.match = undefined;
  replay.track.pucks[2].name = "<img src=x>";
  await choose(page, Buffer.from(JSON.stringify(replay)));
  await button(page, "Pause").waitFor();
  await expect.poll(() => position(page)).toBeGreaterThan(10);
  await page.keyboard.press("Space");
  await button(page, "Play").waitFor();

  const slider = await page.locator(".replay input").boundingBox();
  await page.mouse.click(slider.x + slider.width * 0.72, slider.y + slider.height / 2);
  await page.locator(".replay-caption", { hasText: "Stroke 5<img src=x>" }).waitFor();
  const paused = await position(page);
  await page.keyboard.press(".");
  await expect.poll(() => position(page)).toBe(paused + 1);
  await button(page, "Next putt").click();
  await page.locator(".replay-caption", { hasText: "Stroke 6" }).waitFor();

  // The page's own clock bounds how far it can have come, however slow the machine is.
  await button(page, "0.1×").click();
  const [from, began] = [await position(page), await page.evaluate(() => performance.now())];
  await button(page, "Play").click();
  await expect.poll(() => position(page)).toBeGreaterThan(from + 10);
  const [ticks, ms] = [(await position(page)) - from, (await page.evaluate(() => performance.now())) - began];
  expect(ticks).toBeLessThan((ms + 500) * 0.006 + 1);
  await button(page, "Pause").click();

  await expectAccessible(page);

  // With reduced motion the sea is still, so a paused picture changes only if the camera moves.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(async () => {
    window.startDrawing?.();
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  const picture = async () =>
    (await page.screenshot({ clip: { x: 220, y: 120, width: 200, height: 100 } })).toString("base64");
  let before = "";
  await expect
    .poll(async () => {
      const last = before;
      before = await picture();
      return before === last;
    })
    .toBe(true);
  await page.mouse.move(320, 180);
  await page.mouse.down();
  await page.mouse.move(420, 150);
  await page.mouse.up();
  await expect.poll(async () => (await picture()) === before).toBe(false);
  await screenshot(page, "replay-turned");
  expect(page.errors).toEqual([]);
});

test("a damaged file says why in a German page, which then opens a sound one", async () => {
  const page = await visit(game, "?replay", { locale: "de" });
  await choose(page, SAMPLE.subarray(0, 5000));
  await page
    .getByRole("alert")
    .filter({ hasText: /lässt sich nicht öffnen.*kein gültiges JSON/ })
    .waitFor();
  await choose(page, SAMPLE);
  await button(page, "Speichern").waitFor();
  await page.keyboard.press("Escape");
  await page.locator("[name=name]").waitFor();
});

test("the daily hole opens from the front page, and its result is copied as text", async () => {
  const page = await visit(game, "", { permissions: ["clipboard-read"] });
  await button(page, "Daily hole").click();
  await page.waitForURL(/room/);
  await page.locator("[name=name]").fill("Ada");
  await page.keyboard.press("Enter");
  await inGame(page);
  const { course } = (await confirmed(page)).world;
  const { name, par } = course.holes[0];

  // Taps that go nowhere end any day's hole.
  for (let strokes = 0; strokes < par + 5; strokes++) {
    await until(page, ({ world }) => world.phase === "aiming" && world.strokes === strokes);
    await page.evaluate((x) => window.oneball.session.roll({ x, y: 0, force: 0.012 }), strokes % 2 ? 1 : -1);
  }
  await page.locator(".daily-result", { hasText: "streak" }).waitFor();
  await button(page, "Copy the result").click();
  await screenshot(page, "daily-result");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    `Oneball daily hole ${course.title.slice(-10)}`,
    `${name} · Par ${par}`,
    "❌ Picked up",
    "1 player",
    expect.stringMatching(/^🔥 1-day streak/),
    `${game.url}?daily`,
  ]);

  await button(page, "Watch the last hole").click();
  await page.locator(".replay h1", { hasText: name }).waitFor();
  await button(page, "Back to the game").click();
  await button(page, "Copy the result").waitFor();
  expect(page.errors).toEqual([]);
});

test("the last round's result is copied from its dialog, which lies over the card", async () => {
  const page = await visit(game, "?daily", { permissions: ["clipboard-read"] });
  await page.locator("[name=name]").press("Enter");
  await inGame(page);
  await page.evaluate(() => window.oneball.session.roll({ x: 1, y: 0, force: 0.012 }));
  await until(page, ({ world }) => world.phase === "aiming" && world.strokes === 1);
  await page.evaluate(() => window.oneball.session.send("giveUp", undefined));
  await page.locator(".between").waitFor();
  await page.evaluate(() => window.oneball.session.send("start", {}));
  await page.locator(".between").waitFor({ state: "detached" });
  await page.locator(".hole-sign").click();
  await button(page, "Last round").click();
  await button(page, "Copy the result").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("Oneball daily hole");
});
