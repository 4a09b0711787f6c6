import { crosses, distanceTo, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction, distance, TURN, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { approach, isOn, type WiredObstacle } from "./machines.ts";
import { addMover, isInReach } from "./movers.ts";
import { platesOf } from "./plates.ts";
import { type Starts, startsOf } from "./starts.ts";

const format = ({ parts, between, point, degrees, wires, machines }: Formats) =>
  parts(machines, {
    at: point,
    degrees,
    length: between(15, 80).default(36),
    swingDegrees: between(-120, 120).default(60).describe("How far it turns from `degrees`."),
    plates: wires,
  }).describe("Bats on pivots. Each rests towards `degrees`, and stays swung while it runs.");

export type Flipper = PartOf<typeof format>;

/** Half its thickness, in centimetres. */
export const FLIPPER_RADIUS = 2;
const REACH = FLIPPER_RADIUS + BALL_RADIUS;
/** Centimetres a tick. It is below the ball's top speed, so the ball always gets away. */
const TIP_SPEED = 2.4;
/** It falls back at this share of that. */
const RETURN_SHARE = 0.5;
/** For the route to cross it, in centimetres. */
const TOLL = 60;

/** `swing` runs from 0 at rest to 1. */
export function tipOf({ at, degrees, length, swingDegrees }: Flipper, swing: number): Vec {
  const way = direction(degrees + swingDegrees * swing);
  return { x: at[0] + way.x * length, y: at[1] + way.y * length };
}

/** Makes a test of whether it could touch a ball at a spot, in some part of its swing. */
function sweepTest(flipper: Flipper): (spot: Vec) => boolean {
  const pivot = toVec(flipper.at);
  const [rest, swung] = [tipOf(flipper, 0), tipOf(flipper, 1)];
  const turn = (from: Vec, to: Vec): number =>
    ((from.x - pivot.x) * (to.y - pivot.y) - (from.y - pivot.y) * (to.x - pivot.x)) * flipper.swingDegrees;
  return (spot) =>
    distance(pivot, spot) < flipper.length + REACH &&
    ((turn(rest, spot) > 0 && turn(spot, swung) > 0) ||
      [rest, swung].some((tip) => distanceTo(segment(pivot, tip), spot.x, spot.y) < REACH));
}

export const FLIPPERS = {
  format,
  cost: { ticks: 1 / 3, bytes: 1500 },
  state: { name: "swings", wire: ["float32"], start: ({ flippers }): number[] => flippers.map(() => 0) },
  errors(hole, { add }) {
    // A ball that starts inside a bat would pass through it.
    for (const [index, covers] of hole.flippers.map(sweepTest).entries())
      for (const start of startsOf(hole)) add(covers(toVec(start)) && "flipperOverStart", start, index);
  },
  warnings({ flippers }, { add, isOnCourse }) {
    for (const [index, flipper] of flippers.entries()) {
      const { x, y } = tipOf({ ...flipper, length: flipper.length / 2 }, 0.5);
      add(!isOnCourse([x, y]) && "unreachable", flipper.at, index);
      add(flipper.swingDegrees === 0 && "noSwing", flipper.at, index, "swingDegrees");
    }
  },
  layOut(hole, { machines }) {
    const flippers = hole.flippers.map((flipper, index) => {
      const pivot = toVec(flipper.at);
      const arc = (flipper.length * Math.abs(flipper.swingDegrees) * TURN) / 360;
      const [plates, covers] = [platesOf(hole, flipper), sweepTest(flipper)];
      machines.push({
        control: "switch",
        plates,
        centre: tipOf({ ...flipper, length: flipper.length / 2 }, 0.5),
        covers,
        state: "swings",
        index,
      });
      const step = TIP_SPEED / Math.max(arc, TIP_SPEED);
      return { flipper, pivot, plates, covers, step, atRest: segment(pivot, tipOf(flipper, 0)) };
    });
    return {
      step(world, { movers, report }) {
        for (const [index, { flipper, pivot, plates, step }] of flippers.entries()) {
          const before = world.swings[index] as number;
          const after = isOn(world, plates)
            ? approach(before, 1, step)
            : approach(before, 0, step * RETURN_SHARE);
          world.swings[index] = after;
          if (before === 0 && after > 0) report("flipper", 0);
          if (!movers || !isInReach(world.ball, pivot, flipper.length + FLIPPER_RADIUS)) continue;
          const [from, to] = [tipOf(flipper, before), tipOf(flipper, after)];
          addMover(movers, world.ball, pivot, from, pivot, to, FLIPPER_RADIUS);
        }
      },
      obstructs: (_, spot) => flippers.some(({ covers }) => covers(spot)),
      toll: (path) => (flippers.some(({ atRest }) => crosses(path, atRest)) ? TOLL : 0),
    };
  },
} satisfies WiredObstacle<Starts & { flippers: Flipper[] }, { swings: number[] }>;
