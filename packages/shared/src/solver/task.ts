import type { Hole } from "../course/format.ts";
import { layoutOf } from "../course/layout.ts";
import { occupiedCells } from "../geometry/grid.ts";
import { costOfObstacles } from "../obstacles/table.ts";

/**
 * Work that can be paused and resumed. It yields what it has spent since it last paused, in
 * steps: one is the cost of a tick on a plain hole, about a microsecond.
 */
export type Task<Result = void> = Generator<number, Result, void>;

/** A task pauses about this often, in steps. */
export const PAUSE_STEPS = 50;

const weights = new WeakMap<Hole, number>();

/** How many steps a tick on this hole can cost, so that a budget means the same on a heavy one. */
export function weightOf(hole: Hole): number {
  let weight = weights.get(hole);
  if (weight === undefined) {
    const { solidGrid, surfaces, levels } = layoutOf(hole);
    const crowd = occupiedCells(solidGrid).reduce((most, cell) => Math.max(most, cell.length), 0);
    const edges = [...surfaces, ...levels, ...levels].reduce((sum, { points }) => sum + points.length, 0);
    weight = 1 + Math.floor(costOfObstacles(hole, "ticks") + crowd / 60 + edges / 300);
    weights.set(hole, weight);
  }
  return weight;
}
