import { touchesAny } from "../geometry/grid.ts";
import { levelAt, VOID } from "../geometry/levels.ts";
import { inPolygon, type Point, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { clamp, length } from "../motion/exact.ts";
import type { Cause, Problem } from "../obstacles/causes.ts";
import type { Checker } from "../obstacles/checks.ts";
import { surfaceAt } from "../obstacles/surfaces.ts";
import type { Hole } from "./format.ts";
import { isInCliff, type Layout, layoutOf, onCourse } from "./layout.ts";

function whyNotAt(layout: Layout, [x, y]: Point): Cause | undefined {
  if (touchesAny(layout.solidGrid, { x, y }, BALL_RADIUS)) return "inWall";
  if (!onCourse(layout, x, y)) return inPolygon(layout.outline, x, y) ? "inWall" : "offGreen";
  if (levelAt(layout.levels, x, y) === VOID) return "inGap";
  if (isInCliff(layout, { x, y })) return "inWall";
  return surfaceAt(layout, x, y) === "water" ? "inWater" : undefined;
}

/** It adds to `problems`, with paths that start at `within`. */
export function createChecker(hole: Hole, problems: Problem[], ...within: Problem["path"]): Checker {
  const layout = layoutOf(hole);
  const { minX, minY, maxX, maxY } = layout.cursorBounds;
  return {
    add(cause, at, ...path) {
      if (cause) problems.push({ cause, path: [...within, ...path], at: toVec(at) });
    },
    whyNotAt: (at) => whyNotAt(layout, at),
    isOnCourse: (at) => onCourse(layout, ...at),
    levelAt: (at) => levelAt(layout.levels, ...at),
    beyondPucks: ([x, y]) => length(x - clamp(x, minX, maxX), y - clamp(y, minY, maxY)),
  };
}
