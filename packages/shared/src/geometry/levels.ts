// Ground that rises and falls in steps: planes that cover one another, and the cliffs between them.
import { length, type Vec } from "../motion/exact.ts";
import { type Box, boxOf, inBox, inPolygon, nearestOn, type Segment, segmentsOf } from "./shapes.ts";
import { type Stretch, stretchesOver } from "./stretches.ts";
import type { Capsule } from "./sweep.ts";

export interface Plane {
  /** At the origin. */
  height: number;
  /** The rise for each centimetre along x and along y. */
  slopeX: number;
  slopeY: number;
}

export interface Level extends Plane {
  points: Vec[];
  box: Box;
}

/** The high ground is on its left, seen from above and going from a to b. */
export interface Cliff extends Capsule {
  high: Plane;
  low: Plane;
}

/** The ball rolls up and down a step of this many centimetres. Any more is a cliff. */
export const STEP = 1;
/** The height of a gap's floor, which no ball reaches. */
export const VOID = -1000;

const BASE: Plane = { height: 0, slopeX: 0, slopeY: 0 };
/** How far to each side of an edge the ground is looked at, in centimetres. */
const BESIDE = 0.01;

export function createLevel(points: Vec[], height: number, slopeX = 0, slopeY = 0): Level {
  return { height, slopeX, slopeY, points, box: boxOf(points) };
}

export function heightOn({ height, slopeX, slopeY }: Plane, x: number, y: number): number {
  return height + slopeX * x + slopeY * y;
}

/** Earlier levels cover later ones. */
export function planeAt(levels: Level[], x: number, y: number): Plane {
  for (const level of levels) if (inBox(level.box, x, y) && inPolygon(level.points, x, y)) return level;
  return BASE;
}

export function levelAt(levels: Level[], x: number, y: number): number {
  return heightOn(planeAt(levels, x, y), x, y);
}

function partOf({ ax, ay, bx, by }: Segment, from: number, to: number): Segment {
  const [dx, dy] = [bx - ax, by - ay];
  return { ax: ax + dx * from, ay: ay + dy * from, bx: ax + dx * to, by: ay + dy * to };
}

/** Any part of this line along which the plane on its left is more than a step above the other. */
function cliffAlong(line: Segment, high = BASE, low = BASE): Cliff[] {
  const excess = (x: number, y: number): number => heightOn(high, x, y) - heightOn(low, x, y) - STEP;
  const [start, end] = [excess(line.ax, line.ay), excess(line.bx, line.by)];
  if (start <= 0 && end <= 0) return [];
  const level = start / (start - end);
  return [{ ...partOf(line, start < 0 ? level : 0, end < 0 ? level : 1), radius: 0, high, low }];
}

/** The stretches along a line that runs this far to the left of the edge. */
function stretchesBeside(
  levels: Level[],
  { ax, ay, bx, by }: Segment,
  left: number,
): readonly Stretch<Level>[] {
  const scale = left / length(bx - ax, by - ay);
  const [x, y] = [(by - ay) * scale, (ax - bx) * scale];
  return stretchesOver(levels, { ax: ax + x, ay: ay + y, bx: bx + x, by: by + y });
}

/** One at a time, so that a limit can stop at a hole with too many. */
export function* cliffsOf(levels: Level[]): Generator<Cliff> {
  for (const level of levels) {
    for (const edge of segmentsOf(level.points, true)) {
      const size = length(edge.bx - edge.ax, edge.by - edge.ay);
      if (size === 0) continue;
      const rights = stretchesBeside(levels, edge, -BESIDE);
      for (const left of stretchesBeside(levels, edge, BESIDE)) {
        for (const right of rights) {
          const [from, to] = [Math.max(left.from, right.from), Math.min(left.to, right.to)];
          if ((to - from) * size < 4 * BESIDE) continue;
          // Where two levels share an edge, it is the upper one's in the list.
          if (levels.find((each) => each === left.on || each === right.on) !== level) continue;
          yield* cliffAlong(partOf(edge, from, to), left.on, right.on);
          yield* cliffAlong(partOf(edge, to, from), right.on, left.on);
        }
      }
    }
  }
}

/** The height of its top, at its point nearest to this one. */
export function cliffTop(cliff: Cliff, x: number, y: number): number {
  const nearest = nearestOn(cliff, x, y);
  return heightOn(cliff.high, nearest.x, nearest.y);
}

/** Whether it is a wall to something at this place and height. */
export function towersOver(cliff: Cliff, x: number, y: number, height: number): boolean {
  const { ax, ay, bx, by } = cliff;
  return (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= 0 && cliffTop(cliff, x, y) > height + STEP;
}
