// What can be dragged on a selected part, and the hole that results.

import type { Hole } from "@oneball/shared/course/format";
import { type Point, toVec } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { cornersOf, edgeFrom, type Shaped, split, withCorners } from "./corners.ts";
import type { Rectangle } from "./figures.ts";
import { alongEdge, bulgeTowards, degreesFrom, offset, tidy, toCorner, toPoint } from "./geometry.ts";
import { changed } from "./numbers.ts";
import { type Part, withParts } from "./parts.ts";

/** The pointer, on the ground. */
export interface Spot {
  at: Vec;
  /** The nearest point of the grid, or `at` when nothing snaps. */
  snapped: Vec;
  snaps: boolean;
  /** How near counts as on something, in centimetres: more for a finger, and less when zoomed in. */
  reach: number;
}

/** The corner, or the edge that starts at it, that was last pressed. */
export interface Focus {
  on: "corner" | "edge";
  index: number;
}

export interface Handle {
  look: "corner" | "knob" | "bend" | "add" | "wire";
  at: Vec;
  focus?: Focus;
  drag(to: Spot, hole: Hole, part: Part): Hole;
}

/** An edge needs this many pixels for its corner to show, for its bend, and for its plus. */
const ROOM = { corner: 10, bend: 44, add: 110 };
const NEW_CORNER_AT = 0.25;
const SNAP_DEGREES = 15;
/** Straight, a quarter circle and a half circle. */
const SNAP_BULGES = [0, Math.SQRT2 - 1, 1 - Math.SQRT2, 1, -1];

export function lineHandles(part: Shaped, pixel: number): Handle[] {
  let passed = Infinity;
  return cornersOf(part).flatMap((corner, index) => {
    const put = (hole: Hole, at: Vec, bulge?: number): Hole =>
      withParts(hole, [withCorners(part, index, toCorner(at, bulge))]);
    const edge = edgeFrom(part, index);
    const handles: Handle[] = [];
    if (passed >= ROOM.corner || !edge) {
      passed = 0;
      handles.push({
        look: "corner",
        at: toVec(corner),
        focus: { on: "corner", index },
        drag: (to, hole) => put(hole, to.snapped, corner[2]),
      });
    }
    if (!edge) return handles;

    const { from, to, bulge } = edge;
    const chord = distance(from, to);
    passed += chord / pixel;
    const bend = ({ at, snaps, reach }: Spot, hole: Hole): Hole => {
      const exact = bulgeTowards(from, to, at);
      const neat = SNAP_BULGES.find((each) => snaps && (Math.abs(each - exact) * chord) / 2 < reach / 2);
      return put(hole, from, neat ?? exact);
    };
    if (chord / pixel >= ROOM.bend)
      handles.push({
        look: "bend",
        at: alongEdge(from, to, bulge, 0.5),
        focus: { on: "edge", index },
        drag: bend,
      });
    if (chord / pixel >= ROOM.add) {
      handles.push({
        look: "add",
        at: alongEdge(from, to, bulge, NEW_CORNER_AT),
        focus: { on: "corner", index: index + 1 },
        drag: ({ snapped }, hole) => withParts(hole, [split(part, index, NEW_CORNER_AT, snapped)]),
      });
    }
    return handles;
  });
}

export function angle(from: Vec, { at, snaps }: Spot): number {
  const step = snaps ? SNAP_DEGREES : 1;
  return tidy(degreesFrom(from, at) / step, 0) * step;
}

export function span(from: Vec, { at, snaps }: Spot): number {
  return tidy(distance(from, at), snaps ? 0 : 1);
}

/** `changes` gives the fields of the part that a drag sets. */
export function handle(look: Handle["look"], at: Vec, changes: (to: Spot) => object): Handle {
  return { look, at, drag: (to, hole, part) => withParts(hole, [changed(part, changes(to))]) };
}

/** For a part that runs from one point to another. */
export function endHandles(ends: { from: Point; to: Point }): Handle[] {
  return (["to", "from"] as const).map((name) =>
    handle("corner", toVec(ends[name]), ({ snapped }) => ({ [name]: toPoint(snapped) })),
  );
}

/** Turns the angle of this name. */
export function pointer(name: string, from: Vec, degrees: number, length: number): Handle {
  return handle("knob", offset(from, degrees, length), (to) => ({ [name]: angle(from, to) }));
}

export function rim({ at, radius }: { at: Point; radius: number }): Handle {
  return handle("knob", offset(toVec(at), 0, radius), (to) => ({ radius: span(toVec(at), to) }));
}

/** At the tip of a part, it sets its `degrees` and its `length`. `times` is 2 if it turns about its middle. */
export function tip(pivot: Vec, at: Vec, times = 1): Handle {
  return handle("knob", at, (to) => ({ degrees: angle(pivot, to), length: times * span(pivot, to) }));
}

/** At the side of a part, it sets the width of this name. */
export function side(middle: Vec, at: Vec, name = "width"): Handle {
  return handle("knob", at, (to) => ({ [name]: 2 * span(middle, to) }));
}

export function rectangleHandles({ data }: { data: Rectangle }): Handle[] {
  const { degrees, length, width } = data;
  const centre = toVec(data.at);
  return [
    tip(centre, offset(centre, degrees, length / 2), 2),
    side(centre, offset(centre, degrees + 90, width / 2)),
  ];
}
