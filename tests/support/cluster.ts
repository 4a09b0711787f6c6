import { execFileSync } from "node:child_process";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "./browser.ts";
import { join, matchmake } from "./players.ts";
import { spawnServer } from "./server.ts";
import { startNginx, startRedis } from "./services.ts";
import { slowProxy } from "./slow-proxy.ts";

export async function startProcess(redis, args = [], env = {}) {
  const server = await spawnServer(["--redis", redis.url, ...args], { env });
  onTestFinished(async () => {
    await server.stop("SIGKILL");
    expect(server.output()).not.toContain('"level":"error"');
  });
  return server;
}

/** A named process with a line of its own to Redis. */
export async function startBehind(redis, name, roundTripMs = 0) {
  const line = await slowProxy(redis.url, { roundTripMs });
  return { ...(await startProcess({ url: line.url.replace("http", "redis") }, ["--name", name])), line };
}

/** The example in deploy/: two named processes behind nginx, with TLS, under /golf/. */
export async function startCluster(args = []) {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const named = (name) => startProcess(redis, ["--name", name, "--trust-proxy", "loopback", ...args]);
  const [a, b] = await Promise.all([named("a"), named("b")]);
  const nginx = await startNginx(a.port, b.port);
  onTestFinished(nginx.stop);
  return { redis, a, b, nginx, url: nginx.url };
}

export const ask = (redis, ...command) =>
  execFileSync(findProgram("redis-cli"), ["-p", `${redis.port}`, ...command], { encoding: "utf8" }).trim();
export const savedRound = (redis, { code }) => ask(redis, "get", `oneball:entry:round:${code}`);
export const ownerOf = async (server, { code }) =>
  (await matchmake(server.url, `joinById/${code}`)).processId;

export async function putts(player, watcher = player) {
  await expect.poll(() => player.state.phase).toBe("aiming");
  const { strokes } = player.state;
  player.room.send("roll", { x: 1, y: 0, force: 0.02 });
  await expect.poll(() => watcher.state.strokes).toBe(strokes + 1);
}

/** Joins as the page does: again and again while the answer is "try again". */
export async function rejoin(url, { code }, options) {
  await expect.poll(async () => (await matchmake(url, `joinById/${code}`)).status).toBe(200);
  return join(url, code, options);
}
