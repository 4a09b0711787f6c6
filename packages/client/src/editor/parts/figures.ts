import { flatten, type Point, rectangleAt } from "@oneball/shared/geometry/shapes";
import { direction, type Vec } from "@oneball/shared/motion/exact";
import { cornersOf, isClosed, type Shaped } from "./corners.ts";
import { degreesFrom, offset } from "./geometry.ts";

export interface Figure {
  points: Vec[];
  closed: boolean;
}

export type Rectangle = { at: Point } & Record<"degrees" | "length" | "width", number>;

export const line = (...points: Vec[]): Figure => ({ points, closed: false });

export const polygon = (points: Vec[]): Figure => ({ points, closed: true });

export function ring(centre: Vec, radius: number): Figure {
  return polygon(Array.from({ length: 48 }, (_, step) => offset(centre, step * 7.5, radius)));
}

export function arrow(from: Vec, to: Vec): Figure {
  const degrees = degreesFrom(to, from);
  return line(from, to, offset(to, degrees + 30, 5), to, offset(to, degrees - 30, 5));
}

export function rectangle({ at, degrees, length, width }: Rectangle): Figure {
  return polygon(rectangleAt(at, direction(degrees), length, width));
}

export function lineFigures(part: Shaped): Figure[] {
  return [{ points: flatten(cornersOf(part), isClosed(part)), closed: isClosed(part) }];
}
