import { buildGrid, occupiedCells } from "../geometry/grid.ts";
import { crosses, segmentsOf } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import type { Vec } from "../motion/exact.ts";
import type { Problem } from "../obstacles/causes.ts";
import { obstaclesOn } from "../obstacles/table.ts";
import { createChecker } from "./checker.ts";
import type { Hole } from "./format.ts";
import { type Layout, layoutOf } from "./layout.ts";

/** Near the first place where the outline meets itself. */
function selfCrossing({ outline, bounds }: Layout): Vec | undefined {
  const edges = segmentsOf(outline, true)
    .filter(({ ax, ay, bx, by }) => ax !== bx || ay !== by)
    .map((edge, index) => ({ ...edge, radius: 0, index }));

  for (const cell of occupiedCells(buildGrid(bounds, edges, BALL_RADIUS))) {
    for (const a of cell) {
      // Neighbours share a corner, and the last edge is the first one's neighbour.
      const apart = (index: number): boolean => index > a.index + 1 && index - a.index < edges.length - 1;
      const b = cell.find((other) => apart(other.index) && crosses(a, other));
      if (!b) continue;
      const [ex, ey, fx, fy] = [a.bx - a.ax, a.by - a.ay, b.bx - b.ax, b.by - b.ay];
      const share = ((b.ax - a.ax) * fy - (b.ay - a.ay) * fx) / (ex * fy - ey * fx);
      // Rounding can make two pieces of one straight line seem to cross.
      if (share >= 0 && share <= 1) return { x: a.ax + ex * share, y: a.ay + ey * share };
    }
  }
  return undefined;
}

/** What is playable but looks like a slip. The hole must be within the limits. */
export function warningsOf(hole: Hole): Problem[] {
  const crossing = selfCrossing(layoutOf(hole));
  const warnings: Problem[] = crossing ? [{ cause: "outlineCrosses", path: ["outline"], at: crossing }] : [];
  for (const kind of obstaclesOn(hole)) kind.warnings?.(hole, createChecker(hole, warnings, kind.field));
  return warnings;
}
