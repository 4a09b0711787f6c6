import { type Point, toVec } from "../geometry/shapes.ts";
import { distance, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { COURSE_LIMITS } from "./limits.ts";
import type { Obstacle } from "./obstacle.ts";

export const MOST_CUPS = 8;

const format = ({ parts, point }: Formats) =>
  parts(MOST_CUPS - 1, { at: point }).describe("Besides `cup`. Any cup ends the hole.");

type Parts = { cup: Point; extraCups: PartOf<typeof format>[] };

/** The hole's own cup comes first. */
export function cupsOf({ cup, extraCups }: Parts): Point[] {
  return [cup, ...extraCups.map(({ at }) => at)];
}

export function nearestCup({ cup, extraCups }: Parts, spot: Vec): Point {
  let nearest = cup;
  for (const { at } of extraCups)
    if (distance(toVec(at), spot) < distance(toVec(nearest), spot)) nearest = at;
  return nearest;
}

export const EXTRA_CUPS = {
  format,
  cost: { ticks: 1 / 16, bytes: 0 },
  errors(hole, { add, whyNotAt }) {
    const cups = cupsOf(hole);
    for (const [index, at] of cups.slice(1).entries()) {
      const crowded = cups
        .slice(0, index + 1)
        .some((other) => distance(toVec(other), toVec(at)) < COURSE_LIMITS.cupGap);
      add(whyNotAt(at) ?? (crowded && "cupsTooClose"), at, index, "at");
    }
  },
  // The rules of the cup ask for the nearest one.
  layOut: () => ({}),
} satisfies Obstacle<Parts>;
