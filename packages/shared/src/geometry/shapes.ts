import { length, type Vec } from "../motion/exact.ts";

export type Point = [x: number, y: number];
/** The bulge bends the edge to the next corner: 1 is a half circle. */
export type Corner = [x: number, y: number, bulge?: number | undefined];

export interface Segment {
  ax: number;
  ay: number;
  bx: number;
  by: number;
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** An arc is halved until each piece bends this little, which is a turn of under 6 degrees. */
const FLAT_BULGE = 0.025;

export function toVec(point: Point | Corner): Vec {
  return { x: point[0], y: point[1] };
}

export function segment(a: Vec, b: Vec): Segment {
  return { ax: a.x, ay: a.y, bx: b.x, by: b.y };
}

export function segmentEnds({ ax, ay, bx, by }: Segment): [Vec, Vec] {
  return [toVec([ax, ay]), toVec([bx, by])];
}

/** The points of an edge, from its start up to but without its end, after any that `points` already has. */
export function flattenEdge(from: Vec, to: Vec, bulge = 0, points: Vec[] = []): Vec[] {
  if (Math.abs(bulge) <= FLAT_BULGE) {
    points.push(from);
    return points;
  }
  const middle = {
    x: (from.x + to.x + (to.y - from.y) * bulge) / 2,
    y: (from.y + to.y - (to.x - from.x) * bulge) / 2,
  };
  // The bulge is the tangent of a quarter of the arc's angle, and this is the half-angle formula.
  const half = (Math.sqrt(1 + bulge * bulge) - 1) / bulge;
  return flattenEdge(middle, to, half, flattenEdge(from, middle, half, points));
}

/** For each corner, the points from it to the next. */
export function flattenEdges(corners: Corner[], closed: boolean): Vec[][] {
  return corners.map((corner, index) => {
    const next = corners[index + 1] ?? (closed ? corners[0] : undefined);
    return next ? flattenEdge(toVec(corner), toVec(next), corner[2]) : [toVec(corner)];
  });
}

export function flatten(corners: Corner[], closed: boolean): Vec[] {
  // `flat` takes several times as long.
  const points: Vec[] = [];
  for (const edge of flattenEdges(corners, closed)) points.push(...edge);
  return points;
}

export function segmentsOf(points: Vec[], closed: boolean): Segment[] {
  return points
    .slice(0, closed ? undefined : -1)
    .map((point, index) => segment(point, points[(index + 1) % points.length] as Vec));
}

export function boxOf(points: Vec[]): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (const { x, y } of points) {
    box.minX = Math.min(box.minX, x);
    box.minY = Math.min(box.minY, y);
    box.maxX = Math.max(box.maxX, x);
    box.maxY = Math.max(box.maxY, y);
  }
  return box;
}

export function grown({ minX, minY, maxX, maxY }: Box, margin: number): Box {
  return { minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin };
}

export function inBox(box: Box, x: number, y: number): boolean {
  return x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;
}

export function inPolygon(points: Vec[], x: number, y: number): boolean {
  let inside = false;
  let a = points[points.length - 1] as Vec;
  for (const b of points) {
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
    a = b;
  }
  return inside;
}

/**
 * As `shareAlong`, for the segment from the origin to (ex, ey). Segments are objects of many kinds, which
 * makes their fields slow to read here, so a hot loop reads them itself.
 */
export function shareTowards(ex: number, ey: number, x: number, y: number): number {
  const along = x * ex + y * ey;
  const squared = ex * ex + ey * ey;
  return along <= 0 ? 0 : along >= squared ? 1 : along / squared;
}

/** How far along the segment its nearest point is, from 0 to 1. */
export function shareAlong({ ax, ay, bx, by }: Segment, x: number, y: number): number {
  return shareTowards(bx - ax, by - ay, x - ax, y - ay);
}

export function nearestOn({ ax, ay, bx, by }: Segment, x: number, y: number): Vec {
  const share = shareTowards(bx - ax, by - ay, x - ax, y - ay);
  return { x: ax + (bx - ax) * share, y: ay + (by - ay) * share };
}

export function distanceTo({ ax, ay, bx, by }: Segment, x: number, y: number): number {
  const share = shareTowards(bx - ax, by - ay, x - ax, y - ay);
  return length(x - ax - (bx - ax) * share, y - ay - (by - ay) * share);
}

/** Touching counts, so nothing slips through the joint between two segments. */
export function crosses({ ax, ay, bx, by }: Segment, { ax: cx, ay: cy, bx: dx, by: dy }: Segment): boolean {
  const sideC = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  const sideD = (bx - ax) * (dy - ay) - (by - ay) * (dx - ax);
  if (sideC * sideD > 0 || (sideC === 0 && sideD === 0)) return false;
  const sideA = (dx - cx) * (ay - cy) - (dy - cy) * (ax - cx);
  const sideB = (dx - cx) * (by - cy) - (dy - cy) * (bx - cx);
  return sideA * sideB <= 0;
}

/** The corners of a rectangle whose length lies along `way`, which is 1 long. The first and last are its back. */
export function rectangleAt([x, y]: Point, way: Vec, long: number, wide: number): Vec[] {
  const corner = (along: number, across: number): Vec => ({
    x: x + (way.x * along * long - way.y * across * wide) / 2,
    y: y + (way.y * along * long + way.x * across * wide) / 2,
  });
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}
