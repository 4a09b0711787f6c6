// Unlike the game's, this maths need not be exact: only its rounded results go into a hole.
import type { Box, Corner, Point } from "@oneball/shared/geometry/shapes";
import { clamp, direction, distance, type Vec } from "@oneball/shared/motion/exact";
import simplify from "simplify-js";

/** A hand-drawn line that turns more sharply than this, in radians, was meant to have a corner. */
const SHARP = 1.3;

/** Keeps files free of 0.30000000000000004. Adding zero turns -0 into 0. */
export function tidy(value: number, decimals = 3): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function beside([x, y]: Point, right: number, down = 0): Point {
  return [x + right, y + down];
}

export function toPoint({ x, y }: Vec): Point {
  return [tidy(x, 2), tidy(y, 2)];
}

export function toCorner(at: Vec, bulge = 0): Corner {
  return tidy(bulge) === 0 ? toPoint(at) : [...toPoint(at), tidy(clamp(bulge, -2, 2))];
}

export function offset(from: Vec, degrees: number, length: number): Vec {
  const { x, y } = direction(degrees);
  return { x: from.x + x * length, y: from.y + y * length };
}

export function degreesFrom(from: Vec, to: Vec): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function centreOf({ minX, minY, maxX, maxY }: Box): Vec {
  return { x: (minX + maxX) / 2, y: (minY + maxY) / 2 };
}

/** The point this share of the way along an edge, which may be an arc. */
export function alongEdge(from: Vec, to: Vec, bulge: number, share: number): Vec {
  const half = 2 * Math.atan(bulge);
  const reach = half === 0 ? share : Math.sin(half * share) / Math.sin(half);
  return offset(
    from,
    degreesFrom(from, to) - (half * (1 - share) * 180) / Math.PI,
    distance(from, to) * reach,
  );
}

/** The bulge of the piece that is this share of an arc. */
export function bulgeOfShare(bulge: number, share: number): number {
  return Math.tan(Math.atan(bulge) * share);
}

/** The bulge that brings the middle of an edge level with this point. */
export function bulgeTowards(from: Vec, to: Vec, { x, y }: Vec): number {
  const [ex, ey] = [to.x - from.x, to.y - from.y];
  return (2 * ((x - from.x) * ey - (y - from.y) * ex)) / (ex * ex + ey * ey || 1);
}

export function boxCorners(a: Vec, b: Vec): Corner[] {
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }].map((at) => toCorner(at));
}

export function circleCorners(centre: Vec, radius: number): Corner[] {
  return [0, 90, 180, 270].map((degrees) => toCorner(offset(centre, degrees, radius), Math.SQRT2 - 1));
}

/** A few corners joined by arcs that follow a line drawn by hand, to about `tolerance` centimetres. */
export function smoothCorners(trail: Vec[], tolerance: number, closed: boolean): Corner[] {
  const points = simplify(trail, tolerance, true);
  if (closed && points.length > 3 && distance(points[0] as Vec, points.at(-1) as Vec) < 6 * tolerance)
    points.pop();

  const turns = points.map((point, index) => {
    const [before, after] = [points.at(index - 1) as Vec, points[(index + 1) % points.length] as Vec];
    if (!closed && (index === 0 || index === points.length - 1)) return undefined;
    const turn = ((degreesFrom(point, after) - degreesFrom(before, point) + 540) % 360) - 180;
    return Math.abs(turn) > (SHARP * 180) / Math.PI ? undefined : (turn * Math.PI) / 180;
  });
  return points.map((point, index) => {
    const next = (index + 1) % points.length;
    if (!closed && next === 0) return toCorner(point);
    // Between points on a circle, each arc turns as far as the line does at each point.
    const bulge = Math.tan(((turns[index] ?? 0) + (turns[next] ?? 0)) / 8);
    const furthest = (3 * tolerance) / distance(point, points[next] as Vec);
    return toCorner(point, clamp(bulge, -furthest, furthest));
  });
}
