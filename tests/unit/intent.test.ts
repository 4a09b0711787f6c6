import { crossesBall, intentOf, wasHeld } from "@oneball/client/input/intent";
import { chargeAfter, powerOf } from "@oneball/client/input/pull";
import { MODES } from "@oneball/shared/match/modes/table";
import * as fc from "fast-check";
import { expect, test } from "vitest";

const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 1000 });
const between = (min, max) => fc.integer({ min, max });
const CALM = {
  mode: "turns",
  finger: true,
  toBall: 200,
  toPuck: 200,
  arrowIn: false,
  sinceAble: Infinity,
  sincePutt: Infinity,
  sinceSwipe: Infinity,
};
const anyPress = fc.record({
  mode: fc.constantFrom(...MODES),
  finger: fc.boolean(),
  toBall: between(0, 120),
  toPuck: between(0, 120),
  arrowIn: fc.boolean(),
  sinceAble: between(-500, 3000),
  sincePutt: between(0, 3000),
  sinceSwipe: between(0, 3000),
});

test("a press on the ball always draws an arrow, wherever the puck is", () =>
  check(anyPress, between(0, 20), (press, toBall) => intentOf({ ...press, toBall }) !== "steer"));

test("a finger that has only just seen the ball stop, or has just swiped, never fires by swiping", () =>
  check(anyPress, between(-500, 450), between(0, 650), (press, sinceAble, sinceSwipe) => {
    expect(intentOf({ ...press, finger: true, sinceAble })).not.toBe("putt");
    expect(intentOf({ ...press, finger: true, sinceSwipe })).not.toBe("putt");
    expect([wasHeld(250, 250), wasHeld(900, 30), wasHeld(600, 200)]).toEqual([false, false, true]);
  }));

test("a calm finger putts from anywhere on its turn, and a mouse the moment that it may", () => {
  for (const mode of ["turns", "together"]) expect(intentOf({ ...CALM, mode })).toBe("putt");
  for (const mode of ["turns", "together", "free"])
    expect(intentOf({ ...CALM, mode, finger: false, sinceAble: 0 })).toBe("putt");
  for (const mode of ["free", "practice"]) expect(intentOf({ ...CALM, mode })).toBe("steer");
});

test("a puck crosses the ball only on its way from ahead of it to behind it", () => {
  const ball = { x: 0, y: 0, vx: 1, vy: 0 };
  const [ahead, behind] = [40, -40].map((x) => ({ x, y: 10 }));
  expect(crossesBall(ahead, behind, ball)).toBe(true);
  expect(crossesBall(behind, ahead, ball)).toBe(false);
  expect(crossesBall(ahead, behind, { ...ball, vx: 0 })).toBe(false);
});

const edges = { left: 0, top: 0, right: 390, bottom: 844 };
const start = fc.record({ x: between(30, 360), y: between(30, 814) });
const step = ({ x, y }, degrees, pixels) => ({
  x: x + pixels * Math.cos((degrees * Math.PI) / 180),
  y: y + pixels * Math.sin((degrees * Math.PI) / 180),
});

test("a drag of one length has one power, wherever it starts", () =>
  check(start, between(0, 359), (from, degrees) => {
    expect(powerOf({ from, at: step(from, degrees, 25), charge: 0 }, edges)).toBeCloseTo(0.047);
  }));

test("from anywhere 30 pixels inside the window, a drag that is held at the edge reaches full power in 2 s", () =>
  check(start, between(0, 359), (from, degrees) => {
    const drag = { from, at: from, charge: 0 };
    // A finger stops short of the bezel.
    while (drag.at.x > 8 && drag.at.x < 382 && drag.at.y > 8 && drag.at.y < 836)
      drag.at = step(drag.at, degrees, 1);
    drag.charge = chargeAfter(drag, edges, 2);
    expect(powerOf(drag, edges)).toBe(1);
    expect(powerOf({ ...drag, at: from }, edges)).toBe(0);
  }));

test("a drag keeps its charge just off the edge, and gains none along it or beyond the window", () => {
  const from = { x: 100, y: 400 };
  expect(chargeAfter({ from, at: { x: 25, y: 400 }, charge: 0.3 }, edges, 1)).toBe(0.3);
  expect(chargeAfter({ from, at: { x: 60, y: 400 }, charge: 0.3 }, edges, 1)).toBe(0);
  expect(chargeAfter({ from, at: { x: -60, y: 400 }, charge: 0 }, edges, 1)).toBe(0);
  expect(chargeAfter({ from: { x: 12, y: 400 }, at: { x: 10, y: 480 }, charge: 0 }, edges, 1)).toBe(0);
});
