// Shapes that several pieces share, in a piece's own frame.
import type { Corner } from "../geometry/shapes.ts";
import type { Rails } from "./fairway.ts";

export function disc(u: number, v: number, radius: number): Corner[] {
  return [
    [u - radius, v, 1],
    [u + radius, v, 1],
  ];
}

/** Lying along the fairway, with round ends. */
export function lozenge(from: number, to: number, v: number, radius: number): Corner[] {
  return [
    [from + radius, v - radius],
    [to - radius, v - radius, 1],
    [to - radius, v + radius],
    [from + radius, v + radius, 1],
  ];
}

export function diamond(u: number, along: number, across: number): Corner[] {
  return [
    [u - along, 0],
    [u, -across],
    [u + along, 0],
    [u, across],
  ];
}

/** A bite out of the fairway, this deep, from the rail at `v`. */
export function bay(from: number, to: number, v: number, depth: number): Corner[] {
  return [
    [from, v, (Math.sign(v) * 2 * depth) / (to - from)],
    [to, v],
  ];
}

export function lane(half: number, length: number): Rails {
  return { left: [[0, -half]], exit: [length, 0] };
}

/** How far the centre of a round room is from the middle of its entrance. */
export function entranceToCentre(half: number, radius: number): number {
  return Math.sqrt(radius * radius - half * half);
}

/** A round room with an opening at each end. */
export function rotunda(half: number, radius: number): Rails {
  const centre = entranceToCentre(half, radius);
  return { left: [[0, -half, (radius - half) / centre]], exit: [2 * centre, 0] };
}

/** A room with cut corners, this much wider than the fairway on each side. */
export function hall(half: number, length: number, wider: number): Rails {
  return {
    left: [
      [0, -half],
      [wider, -half - wider],
      [length - wider, -half - wider],
    ],
    exit: [length, 0],
  };
}
