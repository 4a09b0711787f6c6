import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Colour } from "../colours.ts";
import type { MeshBuilder, Rim, Station } from "./mesh-builder.ts";

/** The two ends of a straight sweep. */
export function stationsBetween(from: Vec, to: Vec, floor: number): [Station, Station] {
  const span = distance(from, to) || 1;
  const [outX, outY] = [(to.y - from.y) / span, (from.x - to.x) / span];
  return [
    { x: from.x, y: from.y, outX, outY, floor },
    { x: to.x, y: to.y, outX, outY, floor },
  ];
}

/** The corners of a strip that reaches `reach` to each side of a line, in the order that a sweep takes. */
export function cornersOf(from: Vec, to: Vec, reach: number): Vec[] {
  const [{ outX, outY }] = stationsBetween(from, to, 0);
  const aside = ({ x, y }: Vec, side: number): Vec => ({
    x: x + outX * reach * side,
    y: y + outY * reach * side,
  });
  return [aside(from, 1), aside(to, 1), aside(to, -1), aside(from, -1)];
}

/** A level, convex sheet. */
export function sheet(builder: MeshBuilder, corners: Vec[], height: number, colour?: Colour): void {
  const [first = 0] = corners.map(({ x, y }) => builder.point(x, height, y, colour));
  for (let corner = 2; corner < corners.length; corner++)
    builder.triangle(first, first + corner, first + corner - 1);
}

/** A level beam with square corners, between two heights. */
export function beam(
  builder: MeshBuilder,
  [from, to]: [Vec, Vec],
  reach: number,
  [bottom, top]: [number, number],
  colour: Colour,
  glow = 0,
): void {
  const corners = cornersOf(from, to, reach);
  const side: Rim[] = [
    [0, 0, colour, glow],
    [0, top - bottom, colour, glow],
  ];
  for (const [index, corner] of corners.entries())
    builder.sweep(side, stationsBetween(corner, corners[(index + 1) % 4] as Vec, bottom));
  sheet(builder, corners, top, colour);
}
