import { type Corner, type Point, segmentsOf, toVec } from "../geometry/shapes.ts";
import { distance, type Vec } from "../motion/exact.ts";
import type { Cause, Problem } from "./causes.ts";

/** What a kind checks its parts with. */
export interface Checker {
  /** Does nothing without a cause. The path starts inside the kind's own field. */
  add(cause: Cause | false | undefined, at: Point | Corner, ...path: Problem["path"]): void;
  /** Why a ball could not stand here. */
  whyNotAt(at: Point): Cause | undefined;
  /** Inside the outline and outside every block. */
  isOnCourse(at: Point): boolean;
  /** The height of any terrace or jump here. */
  levelAt(at: Point): number;
  /** Centimetres from the nearest spot that a puck can be led to. */
  beyondPucks(at: Point): number;
}

/** In centimetres. A part that is smaller can hardly be seen or picked up. */
const LEAST_SIZE = 1;

export function hasLength(points: (Point | Corner)[]): boolean {
  return points.some((point) => distance(toVec(point), toVec(points[0] as Point)) >= LEAST_SIZE);
}

export function checkLengths(parts: { from: Point; to: Point }[], { add }: Checker): void {
  for (const [index, { from, to }] of parts.entries()) add(!hasLength([from, to]) && "noLength", from, index);
}

/** Whether the points lie off one line. A signed area would be zero for a figure of eight too. */
export function hasArea([first, ...rest]: Vec[]): boolean {
  const { x, y } = first as Vec;
  const doubled = segmentsOf(rest, false).reduce(
    (sum, { ax, ay, bx, by }) => sum + Math.abs((ax - x) * (by - y) - (ay - y) * (bx - x)),
    0,
  );
  return doubled >= 2 * LEAST_SIZE * LEAST_SIZE;
}
