// Shorthand for the built-in holes. An outline runs clockwise as seen from above, with y pointing at the
// viewer, so a bend above zero bulges outwards.
import type { Corner } from "../../geometry/shapes.ts";

/** The bend of a quarter circle. */
export const QUARTER = 0.414;

export function circle(x: number, y: number, radius: number): Corner[] {
  return [
    [x - radius, y, 1],
    [x + radius, y, 1],
  ];
}

/** A whole shape from the half that starts and ends on this axis. */
export function mirrored(axis: "x" | "y", half: Corner[]): Corner[] {
  const reflected = half
    .slice(1)
    .map(([x, y], index): Corner => {
      const bend = half[index]?.[2] ?? 0;
      return axis === "x" ? [x, 0 - y, bend] : [0 - x, y, bend];
    })
    .reverse();
  return [...half.slice(0, -1), ...reflected];
}
