// A winding lane, described by the straights and turns of its middle line, so that things can be placed along it.
import type { Corner, Point } from "../../geometry/shapes.ts";
import { direction, TURN, toGrid, type Vec } from "../../motion/exact.ts";

/** A straight of this length, or a turn: clockwise if its degrees are above zero. */
export type Stretch = number | [degrees: number, radius: number];

interface Place extends Vec {
  degrees: number;
}

export interface Lane {
  /** The left rail from start to end, and the right rail back. `bend` is for the edge that follows. */
  left(bend?: number): Corner[];
  right(bend?: number): Corner[];
  /** So far along the lane, or past either end, and so far to the right of its middle. */
  point(along: number, aside?: number): Point;
  /** The same, with the way that the lane runs there. */
  place(along: number): { at: Point; degrees: number };
  length: number;
}

/** The bend of an edge that turns through this many degrees. */
export function bendOf(degrees: number): number {
  const { x, y } = direction(degrees / 4);
  return toGrid(y / x, 1000);
}

/** The point so far from another, to a tenth of a centimetre. */
export function pointFrom({ x, y }: Vec, degrees: number, centimetres: number): Point {
  const way = direction(degrees);
  return [toGrid(x + way.x * centimetres, 10), toGrid(y + way.y * centimetres, 10)];
}

function lengthOf(stretch: Stretch): number {
  return typeof stretch === "number" ? stretch : (Math.abs(stretch[0]) / 360) * TURN * stretch[1];
}

function after({ x, y, degrees }: Place, stretch: Stretch, along = lengthOf(stretch)): Place {
  const turn = typeof stretch === "number" ? 0 : (stretch[0] * along) / lengthOf(stretch);
  const chord = typeof stretch === "number" ? along : 2 * stretch[1] * Math.abs(direction(turn / 2).y);
  const way = direction(degrees + turn / 2);
  return { x: x + way.x * chord, y: y + way.y * chord, degrees: degrees + turn };
}

export function lane([x, y]: Point, degrees: number, width: number, stretches: Stretch[]): Lane {
  const places: Place[] = [{ x, y, degrees }];
  for (const stretch of stretches) places.push(after(places.at(-1) as Place, stretch));
  const turns = stretches.map((stretch) => (typeof stretch === "number" ? 0 : stretch[0]));

  function placeAt(along: number): Place {
    if (along < 0) return after(places[0] as Place, along);
    let rest = along;
    for (const [index, stretch] of stretches.entries()) {
      if (rest < lengthOf(stretch)) return after(places[index] as Place, stretch, rest);
      rest -= lengthOf(stretch);
    }
    return after(places.at(-1) as Place, rest);
  }

  const rail = (side: number, bendAt: (index: number) => number): Corner[] =>
    places.map((place, index) => [...pointFrom(place, place.degrees + side, width / 2), bendAt(index)]);

  return {
    left: (bend = 0) => rail(-90, (index) => (index < turns.length ? bendOf(turns[index] as number) : bend)),
    right: (bend = 0) =>
      rail(90, (index) => (index > 0 ? bendOf(0 - (turns[index - 1] as number)) : bend)).reverse(),
    point(along, aside = 0) {
      const place = placeAt(along);
      return pointFrom(place, place.degrees + 90, aside);
    },
    place(along) {
      const place = placeAt(along);
      return { at: pointFrom(place, 0, 0), degrees: Math.round(place.degrees) % 360 };
    },
    length: stretches.reduce<number>((sum, stretch) => sum + lengthOf(stretch), 0),
  };
}
