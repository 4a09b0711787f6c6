// Which process has a room, when processes are slow, frozen or cut off.
import { on } from "node:events";
import { connectRedis } from "@oneball/server/cluster/connect";
import { createLog } from "@oneball/server/log";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ask, ownerOf, putts, rejoin, savedRound, startBehind, startProcess } from "../support/cluster.ts";
import { as, create, finishHole, matchmake } from "../support/players.ts";
import { startRedis } from "../support/services.ts";

let redis: Awaited<ReturnType<typeof startRedis>>;
beforeEach(async () => {
  redis = await startRedis();
  onTestFinished(redis.stop);
});

const start = (name, timeouts = {}) =>
  startProcess(redis, ["--name", name, "--timeouts", JSON.stringify(timeouts)]);

/** Spares a test the wait for them to run out. */
const endLeases = () => ask(redis, "del", ...ask(redis, "keys", "oneball:alive:*").split("\n"));

async function openSaved(server) {
  const ada = await create(server.url, { ...as("Ada"), mode: "free" });
  await expect.poll(() => savedRound(redis, ada)).toContain('"Ada"');
  // Redis answers in order, so once this has been looked up, the server knows that its save has landed.
  await fetch(`${server.url}courses/none`);
  return ada;
}

async function watchCommands() {
  const watcher = await connectRedis(redis.url, createLog("silent"));
  const monitor = await watcher.monitor();
  onTestFinished(() => {
    monitor.disconnect();
    watcher.disconnect();
  });
  return on(monitor, "monitor");
}

/** Resolves with the connection that sent the first such command. Without a `source`, any may. */
async function untilAsked(commands, source, matches) {
  for (;;) {
    const [, words, from] = (await commands.next()).value;
    if ((source ?? from) === from && matches(words)) return from;
  }
}

test("a room can be joined through another process from the moment it is listed", async () => {
  // So far from Redis, a room is listed well before it listens for other processes.
  const [far, near] = await Promise.all([startBehind(redis, "far", 400), start("near")]);

  const opening = matchmake(far.url, "create/game");
  const code = await vi.waitUntil(() => ask(redis, "hkeys", "roomcaches"), { timeout: 30_000, interval: 5 });
  const seat = await matchmake(near.url, `joinById/${code}`);
  expect(seat).toMatchObject({ status: 200, processId: "far", courseId: expect.any(String) });
  expect(await opening).toMatchObject({ status: 200, roomId: code, courseId: seat.courseId });
});

test("a join through another process, just as the room closes, reopens it", async () => {
  const [a, b] = await Promise.all([start("a"), startBehind(redis, "b", 400)]);
  const ada = await openSaved(a);
  // The last step before the call that reserves a seat.
  const asked = untilAsked(await watchCommands(), undefined, (words) =>
    /^subscribe ipc:/.test(words.join(" ")),
  );
  const joining = matchmake(b.url, `joinById/${ada.code}`);
  await asked;
  await ada.room.leave();
  expect(await joining).toMatchObject({ status: 200, processId: "b" });
});

test("a frozen process loses its rooms, and on waking leaves them with their new owner", async () => {
  const [a, b] = await Promise.all([start("a", { lease: 3000 }), start("b")]);
  const ada = await openSaved(a);
  a.child.kill("SIGSTOP");
  const bo = await rejoin(b.url, ada, as("Bo"));
  await expect.poll(() => savedRound(redis, ada)).toContain('"Bo"');

  a.child.kill("SIGCONT");
  await ada.closed;
  await expect.poll(a.output).toContain("room closed");
  expect([await ownerOf(a, ada), await ownerOf(b, ada)]).toEqual(["b", "b"]);
  expect(savedRound(redis, ada)).toContain('"Bo"');
  await putts(bo);
});

test.each(["plays on", "is stopped"])(
  "a frozen process that %s leaves the card of a round that has been played since",
  async (what) => {
    const [a, b] = await Promise.all([startBehind(redis, "a", 4), start("b")]);
    const ada = await openSaved(a);
    a.child.kill("SIGSTOP");
    endLeases();
    const back = await rejoin(b.url, ada, as("Ada"));
    await finishHole(back);
    await back.room.leave();
    await expect.poll(b.output).toContain("room closed");

    if (what === "is stopped") a.child.kill("SIGTERM");
    a.child.kill("SIGCONT");
    await expect.poll(a.output).toContain("room closed");
    await a.stop();
    expect((await rejoin(b.url, ada, as("Ada"))).state.card).toHaveLength(1);
  },
);

test("a process whose link to Redis is reset keeps its rooms", async () => {
  const [a, b] = await Promise.all([startBehind(redis, "a", 0), start("b")]);
  const ada = await openSaved(a);
  a.line.cut();
  await expect.poll(a.output).toContain("lost Redis");
  await expect.poll(() => ownerOf(b, ada)).toBe("a");
  await putts(ada);
});

test("clearing up after a crashed process leaves a room that has just been taken over", async () => {
  const [a, b] = await Promise.all([start("a"), start("b")]);
  const ada = await openSaved(a);
  await a.stop("SIGKILL");
  endLeases();
  const commands = await watchCommands();
  const starting = startBehind(redis, "c", 400);
  const sweeper = await untilAsked(commands, undefined, (words) => words.join(" ") === "hgetall roomcaches");
  expect(await ownerOf(b, ada)).toBe("b");
  await untilAsked(commands, sweeper, (words) => words.includes(ada.code));
  expect(ask(redis, "hexists", "roomcaches", ada.code)).toBe("1");
  await starting;
});
