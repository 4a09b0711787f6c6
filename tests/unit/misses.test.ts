import { createMissDetector, isWorthTelling } from "@oneball/client/game/hud/misses";
import { expect, test } from "vitest";
import { begin } from "../support/green.ts";

/**
 * Seat 0 putts along x. The ball passes 60 cm at tick 26 and 100 cm at tick 56, and stops at 146 cm at tick 250.
 * `moves` are the watched seat's cursors, by tick. Returns all that the seat is told.
 */
function toldAfter(from, moves, { seat = 1, hole = {}, wait = 90 } = {}) {
  const game = begin(hole, { mode: "turns", people: 3 });
  game.cursor(2, -100, -100);
  game.cursor(1, -100, 100);
  game.cursor(seat, ...from);
  game.wait(wait);
  game.putt(0, 1, 0);
  const detect = createMissDetector();
  const told = [];
  for (let tick = 0; tick < 330; tick++) {
    if (moves[tick]) game.cursor(seat, ...moves[tick]);
    else game.send();
    if (tick % 3 === 0) told.push(detect(game.world, seat));
  }
  return told.filter(Boolean);
}

test.each([
  ["touched", "a swing that meets the ball", [100, -30], { 45: [100, 30] }],
  ["early", "a swing that crosses ahead of the ball", [100, -30], { 30: [100, 30] }],
  ["late", "a swing that crosses behind the ball", [100, -30], { 62: [100, 30] }],
  ["wide", "a swing that stays beside the ball's line", [60, -15], { 50: [140, -15] }],
  ["puttRing", "a puck that waits next to the tee", [12, 0], {}],
])("%s: %s", (told, _, from, moves) => {
  expect(toldAfter(from, moves)).toEqual([told]);
});

test("an intangible puck that the ball rolls through says which kind it is", () => {
  expect(toldAfter([100, 0], {}, { wait: 17 * 60 })).toEqual(["asleep"]);
  expect(toldAfter([100, 0], {}, { hole: { cup: [100, 12] } })).toEqual(["cupRing"]);
  expect(toldAfter([100, -30], { 45: [100, 30] }, { seat: 0 })).toEqual(["ownPutt"]);
  expect(toldAfter([100, 0], { 130: [60, 0] })).toEqual(["touched", "spent"]);
});

test("a swing through a ball that has just stopped is told so, unless its player putts next", () => {
  const swing = [[146, -40], { 250: [146, 40] }];
  expect(toldAfter(...swing, { seat: 2 })).toEqual(["atRest"]);
  expect(toldAfter(...swing, { seat: 1 })).toEqual([]);
});

test("nothing is said to a player who did not go for the ball", () => {
  expect(toldAfter([100, -15], {})).toEqual([]);
  expect(toldAfter([100, -90], { 45: [20, -60] })).toEqual([]);
  expect(toldAfter([100, 0], {}, { seat: 0 })).toEqual([]);
});

test("a stroke has one miss at most, and a touch can still follow it", () => {
  const moves = { 30: [100, 30], 62: [100, -30], 100: [140, -30], 140: [140, 30] };
  expect(toldAfter([100, -30], moves)).toEqual(["early", "touched"]);
});

test("a reason is given twice at most, and never soon after another", () => {
  const told = [];
  for (let second = 0; second < 120; second += 5) {
    const miss = second < 60 ? "late" : "wide";
    if (isWorthTelling(told, miss, second * 60)) told.push({ miss, tick: second * 60 });
  }
  expect(told.map(({ tick }) => tick / 60)).toEqual([0, 15, 60, 75]);
});
