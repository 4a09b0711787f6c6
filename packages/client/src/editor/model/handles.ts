// What can be dragged on a selected part, and the hole that results.
import type { Hole } from "@oneball/shared/course/format";
import { distanceTo, type Point, segment, toVec } from "@oneball/shared/geometry/shapes";
import { centreAt } from "@oneball/shared/match/poses";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { cornersOf, edgeFrom, type Shaped, split, withCorners } from "./corners.ts";
import { alongEdge, bulgeTowards, degreesFrom, offset, toCorner, toPoint } from "./geometry.ts";
import { changed, tidy } from "./numbers.ts";
import { startOf } from "./orbits.ts";
import { type Part, withLinkToggled, withParts } from "./parts.ts";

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
  drag(to: Spot): Hole;
}

/** An edge needs this many pixels for its corner to show, for its bend, and for its plus. */
const ROOM = { corner: 10, bend: 44, add: 110 };
const NEW_CORNER_AT = 0.25;
const SNAP_DEGREES = 15;
/** Straight, a quarter circle and a half circle. */
const SNAP_BULGES = [0, Math.SQRT2 - 1, 1 - Math.SQRT2, 1, -1];

function lineHandles(hole: Hole, part: Shaped, pixel: number): Handle[] {
  let passed = Infinity;
  return cornersOf(part).flatMap((corner, index) => {
    const put = (at: Vec, bulge?: number): Hole =>
      withParts(hole, [withCorners(part, index, toCorner(at, bulge))]);
    const edge = edgeFrom(part, index);
    const handles: Handle[] = [];
    if (passed >= ROOM.corner || !edge) {
      passed = 0;
      handles.push({
        look: "corner",
        at: toVec(corner),
        focus: { on: "corner", index },
        drag: (to) => put(to.snapped, corner[2]),
      });
    }
    if (!edge) return handles;

    const { from, to, bulge } = edge;
    const chord = distance(from, to);
    passed += chord / pixel;
    const bend = ({ at, snaps, reach }: Spot): Hole => {
      const exact = bulgeTowards(from, to, at);
      return put(
        from,
        SNAP_BULGES.find((neat) => snaps && (Math.abs(neat - exact) * chord) / 2 < reach / 2) ?? exact,
      );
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
        drag: ({ snapped }) => withParts(hole, [split(part, index, NEW_CORNER_AT, snapped)]),
      });
    }
    return handles;
  });
}

function angle(from: Vec, { at, snaps }: Spot): number {
  const step = snaps ? SNAP_DEGREES : 1;
  return tidy(degreesFrom(from, at) / step, 0) * step;
}

function span(from: Vec, { at, snaps }: Spot): number {
  return tidy(distance(from, at), snaps ? 0 : 1);
}

/** `pixel` is the centimetres that one covers. The first handle is the one that a drag sets on a new part. */
export function handlesOf(hole: Hole, part: Part, pixel: number): Handle[] {
  const handle = (look: Handle["look"], at: Vec, changes: (to: Spot) => object): Handle => ({
    look,
    at,
    drag: (to) => withParts(hole, [changed(part, changes(to))]),
  });
  const end = (name: string, at: Point): Handle =>
    handle("corner", toVec(at), (to) => ({ [name]: toPoint(to.snapped) }));
  const pointer = (name: string, from: Vec, degrees: number, length: number): Handle =>
    handle("knob", offset(from, degrees, length), (to) => ({ [name]: angle(from, to) }));
  const arm = (from: Vec, degrees: number, radius: number): Handle =>
    handle("knob", offset(from, degrees, radius), (to) => ({
      radius: span(from, to),
      startDegrees: angle(from, to),
    }));
  const rim = (at: Point, radius: number): Handle =>
    handle("knob", offset(toVec(at), 0, radius), (to) => ({ radius: span(toVec(at), to) }));

  const { kind, data } = part;
  switch (kind) {
    case "outline":
    case "wall":
    case "surface":
      return lineHandles(hole, part, pixel);
    case "tee":
    case "cup":
      return [];
    case "hill":
    case "bumper":
      return [rim(data.at, data.radius)];
    case "ramp":
    case "gate":
      return [end("to", data.to), end("from", data.from)];
    case "tunnel":
      return [
        end("to", data.to),
        end("from", data.from),
        pointer("degrees", toVec(data.to), data.degrees, 16),
      ];
    case "boost": {
      const at = toVec(data.at);
      return [
        handle("knob", offset(at, data.degrees, data.length / 2), (to) => ({
          degrees: angle(at, to),
          length: 2 * span(at, to),
        })),
        handle("knob", offset(at, data.degrees + 90, data.width / 2), (to) => ({ width: 2 * span(at, to) })),
      ];
    }
    case "plate": {
      const link = ({ at, reach }: Spot): Hole => {
        const gate = hole.gates.findIndex(
          ({ from, to }) => distanceTo(segment(toVec(from), toVec(to)), at.x, at.y) < 2 * reach,
        );
        return gate < 0 ? hole : withLinkToggled(hole, gate, data.id);
      };
      return [
        rim(data.at, data.radius),
        { look: "wire", at: offset(toVec(data.at), -90, data.radius + 14 * pixel), drag: link },
      ];
    }
    case "windmill":
      return [arm(toVec(data.at), data.startDegrees, data.radius)];
    case "centred": {
      const body = arm(centreAt(startOf(hole), part.index, 1), data.startDegrees, data.radius);
      const { shuttle } = data;
      if (!shuttle) return [body];
      return [
        body,
        handle("corner", toVec(shuttle.to), (to) => ({ shuttle: { ...shuttle, to: toPoint(to.snapped) } })),
      ];
    }
    case "steered":
      return [pointer("startDegrees", toVec(data.at), data.startDegrees, 25)];
    case "cube":
      return [
        ...[1, 0].map((index) =>
          handle("corner", toVec(data.zone[index] as Point), (to) => ({
            zone: data.zone.with(index, toPoint(to.snapped)),
          })),
        ),
        pointer("yawDegrees", toVec(data.at), data.yawDegrees, data.size),
      ];
  }
}
