import { flatten } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { cornersOf, isClosed, type Shaped } from "./corners.ts";
import { degreesFrom, offset } from "./geometry.ts";

export interface Figure {
  points: Vec[];
  closed: boolean;
}

export const line = (...points: Vec[]): Figure => ({ points, closed: false });

export function ring(centre: Vec, radius: number): Figure {
  return {
    points: Array.from({ length: 48 }, (_, step) => offset(centre, step * 7.5, radius)),
    closed: true,
  };
}

export function arrow(from: Vec, to: Vec): Figure {
  const degrees = degreesFrom(to, from);
  return line(from, to, offset(to, degrees + 30, 5), to, offset(to, degrees - 30, 5));
}

export function rectangle(centre: Vec, degrees: number, length: number, width: number): Figure {
  const [back, front] = [offset(centre, degrees, -length / 2), offset(centre, degrees, length / 2)];
  const side = (end: Vec, sign: number): Vec => offset(end, degrees + 90, (sign * width) / 2);
  return { points: [side(back, 1), side(front, 1), side(front, -1), side(back, -1)], closed: true };
}

export function lineFigures(part: Shaped): Figure[] {
  return [{ points: flatten(cornersOf(part), isClosed(part)), closed: isClosed(part) }];
}
