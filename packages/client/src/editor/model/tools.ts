// What each tool of the palette adds to a hole.

import { type Hole, PART_FORMATS } from "@oneball/shared/course/format";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import type { z } from "zod";
import { freePlateId, isList, type Part, type Place, withLinkToggled } from "./parts.ts";

export const PENS = ["corners", "box", "circle", "freehand"] as const;
export type Pen = (typeof PENS)[number];

/** The tools that draw a line, each with the pen that it starts with. */
export const LINE_TOOLS = {
  outline: "corners",
  wall: "corners",
  block: "box",
  sand: "freehand",
  ice: "freehand",
  water: "freehand",
  green: "freehand",
} satisfies Record<string, Pen>;
export type LineTool = keyof typeof LINE_TOOLS;

type Formats = typeof PART_FORMATS;

function added<Kind extends keyof Formats>(
  hole: Hole,
  field: Place["field"],
  kind: Kind,
  data: z.input<Formats[Kind]>,
): Part {
  // What is past the edge of the world stays as it is, for the edit to refuse with the reason.
  const filled = PART_FORMATS[kind].safeParse(data).data ?? data;
  return { field, index: isList(field) ? hole[field].length : 0, kind, data: filled } as Part;
}

export function drawn(hole: Hole, tool: LineTool, points: Corner[], closed: boolean): Part {
  if (tool === "outline") return { field: tool, index: 0, kind: tool, data: { points, openEdges: [] } };
  if (tool === "block") return added(hole, "walls", "wall", { points, closed: true });
  if (tool === "wall")
    return added(hole, "walls", "wall", { points: closed ? [...points, points[0] as Corner] : points });
  return added(hole, "surfaces", "surface", { kind: tool, shape: points });
}

const beside = ([x, y]: Point, right: number, down = 0): Point => [x + right, y + down];

/** The tools that put a part at a point. */
export const PLACING_TOOLS = {
  tee: (_, at) => ({ field: "tee", index: 0, kind: "tee", data: { at } }),
  cup: (_, at) => ({ field: "cup", index: 0, kind: "cup", data: { at } }),
  hill: (hole, at) => added(hole, "slopes", "hill", { kind: "hill", at, radius: 35, height: 3 }),
  bowl: (hole, at) => added(hole, "slopes", "hill", { kind: "hill", at, radius: 35, height: -3 }),
  ramp: (hole, from) => added(hole, "slopes", "ramp", { kind: "ramp", from, to: beside(from, 50), rise: 4 }),
  bumper: (hole, at) => added(hole, "bumpers", "bumper", { at }),
  boost: (hole, at) => added(hole, "boosts", "boost", { at, degrees: 0 }),
  tunnel: (hole, from) => added(hole, "tunnels", "tunnel", { from, to: beside(from, 40), degrees: 0 }),
  plate: (hole, at) =>
    added(hole, "plates", "plate", { id: freePlateId(hole.plates.map(({ id }) => id)), at }),
  gate: (hole, from) => added(hole, "gates", "gate", { from, to: beside(from, 0, 30), plates: [] }),
  windmill: (hole, at) =>
    added(hole, "orbiters", "windmill", { kind: "windmill", at, radius: 25, degreesPerTick: 1 }),
  centred: (hole, at) =>
    added(hole, "orbiters", "centred", { kind: "centred", at, radius: 25, degreesPerTick: 1.5 }),
  steered: (hole, at) =>
    added(hole, "orbiters", "steered", {
      kind: "steered",
      at,
      speed: 0.6,
      straightTicks: 80,
      turnTicks: 90,
      degreesPerTick: 2,
    }),
  cube: (hole, at) => added(hole, "cube", "cube", { at, zone: [beside(at, -30, -25), beside(at, 30, 25)] }),
} satisfies Record<string, (hole: Hole, at: Point) => Part>;
export type PlacingTool = keyof typeof PLACING_TOOLS;

export type Tool = "select" | LineTool | PlacingTool;

export function isLineTool(tool: Tool): tool is LineTool {
  return tool in LINE_TOOLS;
}

/** A new plate takes the first gate that has none, and a new gate the first plate that is idle. */
export function withLooseEndsLinked(hole: Hole): Hole {
  const gate = hole.gates.findIndex(({ plates }) => plates.length === 0);
  const plate = hole.plates.find(({ id }) => !hole.gates.some(({ plates }) => plates.includes(id)));
  return gate < 0 || !plate ? hole : withLinkToggled(hole, gate, plate.id);
}
