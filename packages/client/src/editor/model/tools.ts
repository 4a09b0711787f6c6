// What each tool of the palette adds to a hole.

import type { Hole } from "@oneball/shared/course/format";
import type { Corner, Point } from "@oneball/shared/geometry/shapes";
import { PLACING_TOOLS, type PlacingTool } from "../obstacles/table.ts";
import { wiredParts, withLinkToggled } from "../parts/links.ts";
import { formatOf } from "../parts/numbers.ts";
import { type Field, isList, type Part } from "../parts/parts.ts";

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
  terrace: "box",
  gap: "box",
} satisfies Record<string, Pen>;
export type LineTool = keyof typeof LINE_TOOLS;

function added(hole: Hole, field: Field, data: unknown): Part {
  const part = { field, index: isList(field) ? hole[field].length : 0, data } as Part;
  // What is past the edge of the world stays as it is, for the edit to refuse with the reason.
  return { ...part, data: formatOf(part)?.safeParse(data).data ?? data } as Part;
}

export function drawn(hole: Hole, tool: LineTool, points: Corner[], closed: boolean): Part {
  if (tool === "outline") return added(hole, tool, { points, openEdges: [] });
  if (tool === "block") return added(hole, "walls", { points, closed: true });
  if (tool === "wall") return added(hole, "walls", { points: closed ? [...points, points[0]] : points });
  if (tool === "terrace") return added(hole, "terraces", { shape: points, height: 8 });
  if (tool === "gap") return added(hole, "gaps", { shape: points });
  return added(hole, "surfaces", { kind: tool, shape: points });
}

export function placed(hole: Hole, tool: PlacingTool, at: Point): Part {
  const { field, create } = PLACING_TOOLS[tool];
  return added(hole, field, create(at, hole));
}

export function isPlacingTool(tool: Tool): tool is PlacingTool {
  return tool in PLACING_TOOLS;
}

export type Tool = "select" | LineTool | PlacingTool;

export function isLineTool(tool: Tool): tool is LineTool {
  return tool in LINE_TOOLS;
}

/** A new plate takes the first gate or machine that has none, and one of those the first plate that is idle. */
export function withLooseEndsLinked(hole: Hole): Hole {
  const wired = wiredParts(hole);
  const loose = wired.find(({ data }) => data.plates.length === 0);
  const plate = hole.plates.find(({ id }) => !wired.some(({ data }) => data.plates.includes(id)));
  return loose && plate ? withLinkToggled(hole, loose, plate.id) : hole;
}
