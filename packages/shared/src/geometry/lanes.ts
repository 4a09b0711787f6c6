import { direction, distance, type Vec } from "../motion/exact.ts";
import { type Point, toVec } from "./shapes.ts";

/** A rectangle at any angle, from the middle of one end. `way` is 1 long. */
export interface Lane {
  start: Vec;
  way: Vec;
  length: number;
  width: number;
}

export function laneBetween(from: Point, to: Point, width: number): Lane {
  const [start, end] = [toVec(from), toVec(to)];
  const length = distance(start, end);
  const way = length > 0 ? { x: (end.x - start.x) / length, y: (end.y - start.y) / length } : direction(0);
  return { start, way, length, width };
}

/** The point this far along the lane, and this far to the side of its middle. */
export function pointIn({ start, way }: Lane, along: number, across = 0): Vec {
  return { x: start.x + way.x * along - way.y * across, y: start.y + way.y * along + way.x * across };
}

/** The part between these distances along it, which may lie past its ends. */
export function partOf(lane: Lane, from: number, to: number): Lane {
  return { ...lane, start: pointIn(lane, from), length: to - from };
}

export function distanceAlong({ start, way }: Lane, { x, y }: Vec): number {
  return (x - start.x) * way.x + (y - start.y) * way.y;
}

export function inLane(lane: Lane, spot: Vec): boolean {
  const { start, way, length, width } = lane;
  const along = distanceAlong(lane, spot);
  const across = (spot.y - start.y) * way.x - (spot.x - start.x) * way.y;
  return along >= 0 && along <= length && Math.abs(across) <= width / 2;
}

/** Round it: the two at its start come first and last. */
export function cornersOfLane(lane: Lane): [Vec, Vec, Vec, Vec] {
  const { length, width } = lane;
  return [
    pointIn(lane, 0, -width / 2),
    pointIn(lane, length, -width / 2),
    pointIn(lane, length, width / 2),
    pointIn(lane, 0, width / 2),
  ];
}
