import { type Segment, shareTowards } from "./shapes.ts";

/** Every solid thing is one of these: a segment with a thickness. With both ends together, a disc. */
export interface Capsule extends Segment {
  radius: number;
}

/** Slower than this is sliding along. Rounding would otherwise find the same contact again and again. */
const CLOSING = 1e-9;

/**
 * When, in ticks, a point moving at (vx, vy) first comes within `reach` of a segment: 0 if it is within
 * reach and closing, Infinity if never. The whole path is tested, so no speed gets through.
 */
export function timeOfImpact(
  { ax, ay, bx, by }: Segment,
  reach: number,
  x: number,
  y: number,
  vx: number,
  vy: number,
): number {
  const ex = bx - ax;
  const ey = by - ay;
  const share = shareTowards(ex, ey, x - ax, y - ay);
  const offX = x - ax - ex * share;
  const offY = y - ay - ey * share;
  // The distance to a convex shape along a straight path has one dip: moving away now is moving away for good.
  if (offX * vx + offY * vy > -CLOSING) return Infinity;
  if (offX * offX + offY * offY <= reach * reach) return 0;

  const size = Math.sqrt(ex * ex + ey * ey);
  if (size > 0) {
    const height = ((x - ax) * ey - (y - ay) * ex) / size;
    const rate = (vx * ey - vy * ex) / size;
    if (height * rate < 0) {
      const time = Math.max(0, Math.abs(height) - reach) / Math.abs(rate);
      const along = (x + vx * time - ax) * ex + (y + vy * time - ay) * ey;
      if (along >= 0 && along <= size * size) return time;
    }
  }
  return Math.min(timeToDisc(x - ax, y - ay, vx, vy, reach), timeToDisc(x - bx, y - by, vx, vy, reach));
}

/** The same for a disc about the origin. */
export function timeToDisc(x: number, y: number, vx: number, vy: number, reach: number): number {
  const closing = x * vx + y * vy;
  if (closing > -CLOSING) return Infinity;
  const speedSquared = vx * vx + vy * vy;
  const discriminant = closing * closing - speedSquared * (x * x + y * y - reach * reach);
  return discriminant < 0 ? Infinity : Math.max(0, (-closing - Math.sqrt(discriminant)) / speedSquared);
}
