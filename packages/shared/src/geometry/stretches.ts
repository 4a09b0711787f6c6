// What lies under each part of a straight path. However thin a shape is, no path crosses it unnoticed.
import type { Vec } from "../motion/exact.ts";
import type { Segment } from "./shapes.ts";

/** A part of a path, in shares of its length, and the topmost thing that lies under it. */
export interface Stretch<T> {
  from: number;
  to: number;
  on: T | undefined;
}

/** A shorter stretch is only the rounding error between two edges that coincide. */
const LEAST_SHARE = 1e-9;
export const BARE: readonly Stretch<never>[] = [{ from: 0, to: 1, on: undefined }];

/** Where a path crosses an edge of the shape with this index. */
interface Crossing {
  share: number;
  shape: number;
}

/** The path's own line is the ray of a point-in-polygon test, so one pass also adds the crossings. */
function startsInside(
  points: Vec[],
  { ax, ay, bx, by }: Segment,
  shape: number,
  crossings: Crossing[],
): boolean {
  const dx = bx - ax;
  const dy = by - ay;
  let inside = false;
  let a = points[points.length - 1] as Vec;
  let sideA = dx * (a.y - ay) - dy * (a.x - ax);
  for (const b of points) {
    const sideB = dx * (b.y - ay) - dy * (b.x - ax);
    if (sideA > 0 !== sideB > 0) {
      const along = sideA / (sideA - sideB);
      const share =
        ((a.x + (b.x - a.x) * along - ax) * dx + (a.y + (b.y - a.y) * along - ay) * dy) / (dx * dx + dy * dy);
      if (share <= 0) inside = !inside;
      else if (share < 1) crossings.push({ share, shape });
    }
    a = b;
    sideA = sideB;
  }
  return inside;
}

/** The path must have a length. Earlier shapes cover later ones. */
export function stretchesOver<T extends { points: Vec[] }>(
  shapes: T[],
  path: Segment,
): readonly Stretch<T>[] {
  const crossings: Crossing[] = [];
  const inside = shapes.map(({ points }, shape) => startsInside(points, path, shape, crossings));
  if (crossings.length === 0) return [{ from: 0, to: 1, on: shapes.find((_, shape) => inside[shape]) }];

  const stretches: Stretch<T>[] = [];
  function reach(to: number): void {
    const last = stretches.at(-1);
    const from = last?.to ?? 0;
    const on = shapes[inside.indexOf(true)];
    if (last && last.on === on) last.to = to;
    else if (to - from >= LEAST_SHARE) stretches.push({ from, to, on });
  }
  for (const { share, shape } of crossings.sort((a, b) => a.share - b.share)) {
    reach(share);
    inside[shape] = !inside[shape];
  }
  reach(1);
  return stretches;
}

/** Puts a point that is at the end of the path in the middle of this stretch, unless the path ends on it. */
export function leaveIn(point: Vec, { ax, ay, bx, by }: Segment, { from, to }: Stretch<unknown>): void {
  if (to === 1) return;
  point.x = ax + ((bx - ax) * (from + to)) / 2;
  point.y = ay + ((by - ay) * (from + to)) / 2;
}
