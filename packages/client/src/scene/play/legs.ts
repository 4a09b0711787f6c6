import type { Forecast } from "@oneball/shared/judge/forecast";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import { distance, type Vec } from "@oneball/shared/motion/exact";

/** In centimetres: a leg is short enough to lie on a hill, and this much shorter than its curve at most. */
const LONGEST_LEG = 12;
const SLACK = 0.01;

/** A straight part of a path. Its ends are the forecast's own points, with whatever else those hold. */
export interface Leg {
  from: Vec;
  to: Vec;
  /** When the ball is at each end. */
  fromTick: number;
  toTick: number;
  /** The centimetres of path before it. */
  along: number;
  flying: boolean;
}

const known = new WeakMap<Forecast, Leg[]>();

function simplify({ path, tick }: Forecast): Leg[] {
  const legs: Leg[] = [];
  let leg: Leg | undefined;
  let along = 0;
  for (let index = 1; index < path.length; index++) {
    const [from, to, toTick] = [path[index - 1] as Vec, path[index] as Vec, tick + index];
    const stride = distance(from, to);
    const flying = !!(path[index - 1]?.flying || path[index]?.flying);
    const rolled = along + stride - (leg?.along ?? 0);
    if (stride > MAX_SPEED * 1.01) leg = undefined;
    else if (leg?.flying === flying && rolled < LONGEST_LEG && rolled - distance(leg.from, to) < SLACK)
      Object.assign(leg, { to, toTick });
    else {
      leg = { from, to, fromTick: toTick - 1, toTick, along, flying };
      legs.push(leg);
    }
    along += stride;
  }
  return legs;
}

/** The path in few legs, worked out once. A tunnel leaves a gap. */
export function legsOf(forecast: Forecast): Leg[] {
  if (!known.has(forecast)) known.set(forecast, simplify(forecast));
  return known.get(forecast) as Leg[];
}
