import { distanceTo, inPolygon, type Point, segmentsOf, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { cosTurns, direction, distance, TURN, type Vec } from "../motion/exact.ts";
import { checkLengths } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { addMover, isInReach } from "./movers.ts";
import { type Obstacle, WALL_RADIUS } from "./obstacle.ts";

const format = ({ parts, between, whole, point, degrees, movingParts }: Formats) =>
  parts(movingParts, {
    from: point,
    to: point,
    degrees,
    length: between(10, 200).default(40),
    ticks: whole(60, 1800).default(240).describe("For the way there and back."),
    delayTicks: whole(0, 1800).default(0).describe("How far it runs behind a bar with no delay."),
  }).describe("Each lies along `degrees`, and its middle slides from `from` to `to` and back.");

export type Bar = PartOf<typeof format>;

/** Centimetres a tick. It is below the ball's top speed, so that a ball can get away from a bar. */
const FASTEST = 2;

/** Its two ends when it is this share of the way from `from` to `to`. */
export function endsOf({ from, to, degrees, length }: Bar, share: number): [Vec, Vec] {
  const way = direction(degrees);
  const [x, y] = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  const [alongX, alongY] = [(way.x * length) / 2, (way.y * length) / 2];
  return [
    { x: x - alongX, y: y - alongY },
    { x: x + alongX, y: y + alongY },
  ];
}

/** Its two ends when the hole is this many ticks old, which may have a fraction. */
export function endsAt(bar: Bar, age: number): [Vec, Vec] {
  return endsOf(bar, (1 - cosTurns((age - bar.delayTicks) / bar.ticks)) / 2);
}

/** The corners of the ground that it passes over. */
export function sweepOf(bar: Bar): Vec[] {
  return [...endsOf(bar, 0), ...endsOf(bar, 1).toReversed()];
}

/** Makes a test of whether the bar would ever touch a ball on a spot. */
function sweepTest(bar: Bar): (spot: Vec) => boolean {
  const corners = sweepOf(bar);
  const sides = segmentsOf(corners, true);
  return ({ x, y }) =>
    inPolygon(corners, x, y) || sides.some((side) => distanceTo(side, x, y) < WALL_RADIUS + BALL_RADIUS);
}

export const BARS = {
  format,
  // The corners and sides of its sweep.
  cost: { ticks: 1 / 3, bytes: 1400 },
  movingParts: ({ bars }) => bars.map(({ from }) => ({ count: 1, at: from })),
  errors({ bars, tee }, { add }) {
    for (const [index, bar] of bars.entries()) {
      const topSpeed = (distance(toVec(bar.from), toVec(bar.to)) * TURN) / 2 / bar.ticks;
      add(topSpeed > FASTEST && "barTooFast", bar.from, index, "ticks");
      add(sweepTest(bar)(toVec(tee)) && "barOverTee", tee, index);
    }
  },
  warnings: ({ bars }, checker) => checkLengths(bars, checker),
  layOut({ bars }) {
    const sweeps = bars.map(sweepTest);
    return {
      step({ ball, tick, holeTick }, { movers }) {
        if (!movers) return;
        for (const bar of bars) {
          const [a, b] = endsAt(bar, tick - holeTick - 1);
          if (isInReach(ball, a, bar.length + WALL_RADIUS))
            addMover(movers, ball, a, b, ...endsAt(bar, tick - holeTick), WALL_RADIUS);
        }
      },
      obstructs: (_, spot) => sweeps.some((touches) => touches(spot)),
    };
  },
} satisfies Obstacle<{ bars: Bar[]; tee: Point }>;
