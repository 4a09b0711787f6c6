import { expect, onTestFinished, test } from "vitest";
import { buildClient, screenshot } from "../support/browser.ts";
import { gameAt, launchTestBrowser } from "../support/game.ts";
import { confirmed, host, inGame, inviteLink, join, putt, sink, until } from "../support/play.ts";
import { spawnServer } from "../support/server.ts";
import { startNginx, startRedis } from "../support/services.ts";

test("behind nginx, with TLS and a sub-path, two pages play, and carry on when their process is killed", async () => {
  const [client, redis, browser] = await Promise.all([buildClient(), startRedis(), launchTestBrowser()]);
  const start = (name) =>
    spawnServer(["--name", name, "--client", client, "--redis", redis.url, "--trust-proxy", "loopback"]);
  const processes = { a: await start("a"), b: await start("b") };
  const nginx = await startNginx(processes.a.port, processes.b.port);
  onTestFinished(async () => {
    await browser.close();
    await Promise.all([nginx, redis, processes.a, processes.b].map((part) => part.stop("SIGKILL")));
  });
  const game = gameAt(nginx.url, browser);

  const ada = await host(game);
  const { code } = await confirmed(ada);
  const link = await inviteLink(ada);
  expect(link).toBe(`${nginx.url}?room=${code}`);
  const bo = await join(game, link, "Bo");
  await sink(ada, bo);
  const { card } = (await until(bo, ({ world }) => world.hole === 1)).world;
  expect([...ada.errors, ...bo.errors]).toEqual([]);

  const sockets = [];
  bo.on("websocket", (socket) => sockets.push(socket.url()));
  const [owner, other] = processes.a.output().includes("room opened") ? ["a", "b"] : ["b", "a"];
  await processes[owner].stop("SIGKILL");
  await expect.poll(() => sockets.at(-1)).toContain(`${nginx.url.replace("https", "wss")}${other}/${code}?`);
  await expect.poll(processes[other].output).toContain("room resumed");
  for (const page of [ada, bo]) await inGame(page);

  const resumed = await until(bo, ({ world }) => world.players.every(({ connected }) => connected));
  expect(resumed).toMatchObject({ names: ["Ada", "Bo"], seat: 1, world: { hole: 1, card } });
  await putt([ada, bo][resumed.world.turn], { x: 1, y: 0 }, 0.2);
  for (const page of [ada, bo]) await until(page, ({ world }) => world.strokes > 0);
  await screenshot(bo, "resumed-behind-nginx");
});
