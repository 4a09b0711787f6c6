import { createOutbox, queueCursor, takeCursor } from "@oneball/client/net/outbox";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { cursorTicks, SLOW_TICKS } from "@oneball/shared/protocol/rate";
import { expect, test } from "vitest";
import { OPEN_GREEN } from "../../bench/network/greens.ts";

/** The stamps of what is sent, of a cursor that changes in every tick from tick 5 to tick 30. */
function stamps(cursorAt) {
  const outbox = createOutbox();
  const sent = [];
  for (let tick = 5; tick < 45; tick++) {
    sent.push(takeCursor(outbox, tick, SLOW_TICKS)?.tick);
    if (tick <= 30) queueCursor(outbox, cursorAt(tick), tick);
  }
  return sent.filter(Boolean);
}

test("at the slow rate the first move goes at once, the rest just before a patch, and the last is not lost", () => {
  expect(stamps((tick) => ({ x: tick, y: 0 }))).toEqual([7, 10, 16, 22, 28, 34]);
});

test("an aim and a key never wait", () => {
  expect(stamps((tick) => ({ x: tick, y: 0, aim: [1, 0] }))).toContain(13);
  expect(stamps((tick) => ({ x: tick, y: 0, keys: tick > 10 ? 1 : 0 }))).toEqual([7, 10, 13, 16, 22, 28, 34]);
});

test("a puck in the way of an arrow has the full rate before the putt, and every unspent one after it", () => {
  const world = createWorld({ course: OPEN_GREEN, courseId: "green", mode: "turns" });
  const { x, y } = world.ball;
  const rates = () => [0, 1, 2].map((seat) => cursorTicks(world, seat, true));
  step(world, [
    ...[0, 1, 2].map((seat) => ({ type: "join", seat, bot: false })),
    { type: "cursor", seat: 1, x: x + 25, y },
    { type: "cursor", seat: 2, x: x - 25, y },
  ]);
  for (let tick = 0; tick < 300; tick++) step(world, []);
  expect(rates()).toEqual([6, 6, 6]);
  expect(cursorTicks(world, 2, false)).toBe(3);
  step(world, [{ type: "cursor", seat: 0, x, y, aim: [0.5, 0] }]);
  expect(rates()).toEqual([3, 3, 6]);
  step(world, [{ type: "roll", seat: 0, x: 1, y: 0, force: 0.6 }]);
  expect(rates()).toEqual([6, 3, 3]);
});
