import { MAX_LEAD_TICKS } from "@oneball/shared/protocol/limits";
import { PACKED_CURSOR, packCursor } from "@oneball/shared/protocol/packed-cursor";
import { createQueue, enqueue } from "@oneball/shared/protocol/queue";
import { beforeAll, expect, test } from "vitest";
import { create, settled } from "../support/players.ts";
import { startTestServer } from "../support/server.ts";

let url = "";
beforeAll(async () => {
  const server = await startTestServer();
  url = server.url;
  return server.stop;
});

const PUTT = { x: 1, y: 0, force: 0.03 };

/** Sends these putts at once, a second or more into a room's life, and tells what came of them. */
async function outcome(stamps: (now: number) => (number | undefined)[]) {
  const player = await create(url, { mode: "free" });
  const { room, state } = player;
  await expect.poll(() => state.tick).toBeGreaterThan(60);
  const sentAt = state.tick;
  let struckAt = 0;
  room.onStateChange(() => {
    if (state.phase === "rolling") struckAt ||= state.phaseTick;
  });
  for (const tick of stamps(sentAt)) room.send("roll", { ...PUTT, tick });
  await expect.poll(() => struckAt > 0 && state.phase).toBe("aiming");
  await settled(player);
  return { sentAt, struckAt, result: { strokes: state.strokes, ball: state.ball.toJSON() } };
}

test("a putt stamped in the past or the far future, or sent many times over, is one plain putt made now", async () => {
  const [plain, ...cheats] = await Promise.all([
    outcome(() => [undefined]),
    outcome((now) => [now - 50]),
    outcome(() => [-1]),
    outcome((now) => [now + 100_000]),
    outcome(() => [Number.MAX_SAFE_INTEGER]),
    outcome((now) => Array(40).fill(now + 20)),
    outcome((now) => Array.from({ length: 40 }, (_, index) => now - 20 + index)),
  ]);
  expect(plain.result.strokes).toBe(1);
  for (const { sentAt, struckAt, result } of cheats) {
    expect(struckAt).toBeGreaterThan(sentAt);
    expect(result).toEqual(plain.result);
  }
});

test("a burst of cursors moves a puck no faster than its last one alone", async () => {
  async function speeds(burst: number) {
    const { room, state, id } = await create(url, { mode: "practice" });
    const places = new Set<number>();
    room.onStateChange(() => places.add(state.springs.get(id).x));
    const start = state.springs.get(id).x;
    for (let left = burst; left > 0; left--) room.send("cursor", { x: 100, y: 0 });
    await expect.poll(() => places.size).toBeGreaterThan(6);
    return [...places].filter((x) => x !== start).slice(0, 5);
  }
  expect(await speeds(100)).toEqual(await speeds(1));
});

test("a packed cursor and a plain one for the same tick count in the order in which they were sent", async () => {
  const player = await create(url, { mode: "free" });
  const { room, state, id } = player;
  const packed = (x) => room.sendBytes(PACKED_CURSOR, packCursor({ x, y: 0 }, state.tick + 25));
  const plain = (x) => room.send("cursor", { x, y: 0, tick: state.tick + 25 });
  for (const [first, second, x] of [
    [packed, plain, 10],
    [plain, packed, 20],
  ]) {
    first(-x);
    second(x);
    await expect.poll(() => state.springs.get(id).x).toBe(x);
  }
});

test.each([
  ["a clock that was set back", 10],
  ["a lead that grew past the limit", MAX_LEAD_TICKS + 20],
])("after %s, the newest cursor is the one that stands", async (_, lead) => {
  const { room, state, id } = await create(url, { mode: "free" });
  const sentAt = state.tick;
  room.send("cursor", { x: -20, y: 0, keys: 1, tick: sentAt + 25 });
  room.send("cursor", { x: 20, y: 0, tick: sentAt + lead });
  await expect.poll(() => state.tick).toBeGreaterThan(sentAt + 2 * MAX_LEAD_TICKS);
  await expect.poll(() => [Math.round(state.springs.get(id).x), state.players.get(id).keys]).toEqual([20, 0]);
});

test("however a seat stamps its cursors, no more than one for each tick of half a second waits", () => {
  const queue = createQueue();
  let most = 0;
  for (let stamp = -5000; stamp < 5000; stamp++) {
    for (const x of [1, 2]) enqueue(queue, 600, { type: "cursor", seat: 0, x, y: 0 }, stamp);
    most = Math.max(most, queue.flat().length);
  }
  expect(most).toBe(MAX_LEAD_TICKS);
});
