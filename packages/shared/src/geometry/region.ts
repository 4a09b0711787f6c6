// How far a point is inside a shape, for what fades out at the shape's edge.
import { length } from "../motion/exact.ts";
import { type Box, boxOf, type Corner, flatten, shareTowards } from "./shapes.ts";

export interface Region extends Box {
  /** Each corner's x and y in turn, with the arcs flattened. */
  corners: Float64Array;
}

/** Centimetres to the nearest edge, below zero outside, and the way in which that grows. */
export interface Depth {
  depth: number;
  x: number;
  y: number;
}

/** Centimetres. */
const BESIDE = 1e-4;

const regions = new WeakMap<Corner[], Region>();

/** Worked out once for each shape. */
export function regionOf(shape: Corner[]): Region {
  let region = regions.get(shape);
  if (!region) {
    const points = flatten(shape, true);
    region = { ...boxOf(points), corners: Float64Array.from(points.flatMap(({ x, y }) => [x, y])) };
    regions.set(shape, region);
  }
  return region;
}

function measure({ corners }: Region, x: number, y: number): Depth {
  let inside = false;
  let [least, awayX, awayY] = [Infinity, 0, 0];
  let [ax, ay] = [corners.at(-2) as number, corners.at(-1) as number];
  for (let at = 0; at < corners.length; at += 2) {
    const bx = corners[at] as number;
    const by = corners[at + 1] as number;
    const ex = bx - ax;
    const ey = by - ay;
    if (ay > y !== by > y && x < ax + ((y - ay) * ex) / ey) inside = !inside;
    const share = shareTowards(ex, ey, x - ax, y - ay);
    const offX = x - ax - ex * share;
    const offY = y - ay - ey * share;
    if (offX * offX + offY * offY < least) {
      least = offX * offX + offY * offY;
      awayX = offX;
      awayY = offY;
    }
    ax = bx;
    ay = by;
  }
  const depth = length(awayX, awayY) * (inside ? 1 : -1);
  return depth === 0 ? { depth, x: 0, y: 0 } : { depth, x: awayX / depth, y: awayY / depth };
}

export function depthIn(region: Region, x: number, y: number): Depth {
  const here = measure(region, x, y);
  if (Math.abs(here.depth) > BESIDE / 100) return here;
  // On the edge itself no way leads to it, so the way is taken from just beside it.
  return { ...measure(region, x + BESIDE, y + BESIDE * Math.SQRT1_2), depth: here.depth };
}
