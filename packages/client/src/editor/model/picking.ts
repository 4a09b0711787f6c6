import type { Hole } from "@oneball/shared/course/format";
import { type Box, boxOf, distanceTo, inBox, inPolygon, segmentsOf } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { kindOf } from "../obstacles/table.ts";
import type { Figure } from "../parts/figures.ts";
import { type Part, partsOf } from "../parts/parts.ts";

interface Drawn extends Figure {
  part: Part;
  box: Box;
}

/** Only the latest, since the undo history keeps every old hole. */
let latest: { hole: Hole; drawing: Drawn[] } | undefined;

function drawingOf(hole: Hole): Drawn[] {
  if (latest?.hole === hole) return latest.drawing;
  const drawing = partsOf(hole).flatMap((part) =>
    kindOf(part)
      .figures(part, hole)
      .map((figure) => ({ ...figure, part, box: boxOf(figure.points) })),
  );
  latest = { hole, drawing };
  return drawing;
}

/** The smallest part that is round this spot or within `reach` of it. The outline counts only by its edge. */
export function pick(hole: Hole, { x, y }: Vec, reach: number): Part | undefined {
  let best: { part: Part; size: number } | undefined;
  for (const { part, points, closed, box } of drawingOf(hole)) {
    if (x < box.minX - reach || x > box.maxX + reach || y < box.minY - reach || y > box.maxY + reach)
      continue;
    const apart = segmentsOf(points, closed).reduce(
      (least, edge) => Math.min(least, distanceTo(edge, x, y)),
      Infinity,
    );
    const within = closed && part.field !== "outline" && inPolygon(points, x, y);
    // A line is as small as the pointer's reach, so it wins over the broad things that it crosses.
    const girth = box.maxX - box.minX + box.maxY - box.minY;
    const size = Math.min(apart <= reach ? 4 * reach + apart : Infinity, within ? girth : Infinity);
    if (size < Infinity && (!best || size <= best.size)) best = { part, size };
  }
  return best?.part;
}

/** The parts that lie wholly inside the box. */
export function partsWithin(hole: Hole, area: Box): Part[] {
  const outside = new Set<Part>();
  for (const { part, box } of drawingOf(hole)) {
    if (!inBox(area, box.minX, box.minY) || !inBox(area, box.maxX, box.maxY)) outside.add(part);
  }
  return [...new Set(drawingOf(hole).map(({ part }) => part))].filter((part) => !outside.has(part));
}
