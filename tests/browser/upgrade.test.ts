import { readFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildClient } from "../support/browser.ts";
import { startProcess } from "../support/cluster.ts";
import { gameAt, launchTestBrowser } from "../support/game.ts";
import { confirmed, inGame, inviteLink, join, putt, sink, until, visit } from "../support/play.ts";
import { create } from "../support/players.ts";
import { spawnServer } from "../support/server.ts";
import { startNginx, startRedis } from "../support/services.ts";

async function twoBuilds() {
  const folders = [await buildClient(), await buildClient(undefined, "next")];
  return folders.map((folder) => ({ folder, id: readFileSync(joinPath(folder, "build.txt"), "utf8") }));
}

/** Notes the builds that a page loads from now on, and the files that it fails to get. */
function watch(page) {
  const seen = { loads: [], missing: [] };
  page.on("response", (response) => {
    const url = new URL(response.url());
    if (response.request().isNavigationRequest()) seen.loads.push(url.searchParams.get("build"));
    if (url.pathname.includes("/assets/") && response.status() >= 400) seen.missing.push(url.pathname);
  });
  return seen;
}

test("a cluster is upgraded one process at a time while people play, and they keep their seats and card", async () => {
  const [[old, next], redis, browser] = await Promise.all([twoBuilds(), startRedis(), launchTestBrowser()]);
  onTestFinished(redis.stop);
  const start = (name, { folder }, port = 0) =>
    startProcess(redis, [
      "--name",
      name,
      "--client",
      folder,
      "--port",
      `${port}`,
      "--trust-proxy",
      "loopback",
    ]);
  const [a, b] = await Promise.all([start("a", old), start("b", old)]);
  const nginx = await startNginx(a.port, b.port);
  onTestFinished(nginx.stop);
  onTestFinished(() => browser.close());
  const game = gameAt(nginx.url, browser);

  // A tab that is left alone until no process has its build.
  const idle = await visit(game, "", { frameGap: 2000 });
  const opener = await create(a.url);
  const ada = await join(game, `?room=${opener.code}`, "Ada");
  await opener.room.leave();
  await until(ada, ({ world, seat }) => world.turn === seat);
  await sink(ada);
  const before = await until(ada, ({ world }) => world.hole === 1);
  const [adaSaw, idleSaw] = [watch(ada), watch(idle)];

  await a.stop();
  await expect.poll(b.output).toContain("room resumed");
  await inGame(ada);
  const upgraded = await start("a", next, a.port);
  await inviteLink(ada);
  expect(adaSaw.loads).toEqual([]);

  // A guest gets the new page, and the room is still on the old build.
  const bo = await visit(game, `?room=${opener.code}&build=${next.id}`);
  const boSaw = watch(bo);
  await bo.locator("[name=name]").fill("Bo");
  await bo.keyboard.press("Enter");
  await inGame(bo);
  expect(boSaw.loads).toEqual([old.id]);
  const { seat, names } = await confirmed(bo);

  const reloaded = [ada, bo].map((page) => page.waitForEvent("load"));
  await b.stop();
  await Promise.all(reloaded);
  for (const page of [ada, bo]) await inGame(page);
  expect(upgraded.output()).toContain("room resumed");
  await start("b", next, b.port);

  const after = await until(bo, ({ world }) => world.players.every(({ connected }) => connected));
  expect(after).toMatchObject({ names, seat, world: { hole: 1, card: before.world.card } });
  expect((await confirmed(ada)).seat).toBe(before.seat);
  expect(await inviteLink(bo)).toBe(`${nginx.url}?room=${opener.code}`);
  await putt(after.world.turn === seat ? bo : ada, { x: 1, y: 0 }, 0.2);
  for (const page of [ada, bo]) await until(page, ({ world }) => world.strokes > 0);
  expect([adaSaw, boSaw]).toEqual([
    { loads: [next.id], missing: [] },
    { loads: [old.id, next.id], missing: [] },
  ]);
  expect(ada.url()).not.toContain("build");
  for (const page of [ada, bo]) await page.close();

  await idle.getByRole("button", { name: "Make a hole" }).click();
  await idle.locator(".editor").waitFor();
  expect(idleSaw).toEqual({ loads: [], missing: [] });
}, 300_000);

test("a page that cannot get its room's build asks for it once, and then says so", async () => {
  const [[old, next], browser] = await Promise.all([twoBuilds(), launchTestBrowser()]);
  const [stale, server] = await Promise.all(
    [old, next].map(({ folder }) => spawnServer(["--client", folder])),
  );
  onTestFinished(() => Promise.all([browser.close(), stale.stop(), server.stop()]));
  const page = await gameAt(server.url, browser).open("about:blank");
  // As a cache in front of the server would, if it held on to the page.
  await page.route(
    ({ pathname }) => pathname === "/" || pathname.startsWith("/assets/"),
    async (route) => {
      const url = route.request().url().replace(server.url, stale.url);
      await route.fulfill({ response: await route.fetch({ url }), status: 200 });
    },
  );
  const saw = watch(page);
  await page.goto(`${server.url}?room&quality=low`);
  await page.locator("[name=name]").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByText("There is a new version").waitFor();
  expect(saw.loads).toEqual([null, next.id]);
});
