// The lines that stand for a part: drawn when it is selected, and tested when the pointer picks.
import type { Hole } from "@oneball/shared/course/format";
import { CUP_RADIUS } from "@oneball/shared/course/layout";
import {
  type Box,
  boxOf,
  distanceTo,
  flatten,
  inBox,
  inPolygon,
  segmentsOf,
  toVec,
} from "@oneball/shared/geometry/shapes";
import { centreAt } from "@oneball/shared/match/poses";
import type { Vec } from "@oneball/shared/motion/exact";
import { cubeCorners } from "@oneball/shared/obstacles/cube";
import { TUNNEL_RADIUS } from "@oneball/shared/obstacles/tunnels";
import { cornersOf, isClosed } from "./corners.ts";
import { boxCorners, degreesFrom, offset } from "./geometry.ts";
import { startOf } from "./orbits.ts";
import { type Part, partsOf } from "./parts.ts";

export interface Figure {
  points: Vec[];
  closed: boolean;
}

const TEE_RADIUS = 5;

const line = (...points: Vec[]): Figure => ({ points, closed: false });

function ring(centre: Vec, radius: number): Figure {
  return {
    points: Array.from({ length: 48 }, (_, step) => offset(centre, step * 7.5, radius)),
    closed: true,
  };
}

function arrow(from: Vec, to: Vec): Figure {
  const degrees = degreesFrom(to, from);
  return line(from, to, offset(to, degrees + 30, 5), to, offset(to, degrees - 30, 5));
}

function rectangle(centre: Vec, degrees: number, length: number, width: number): Figure {
  const [back, front] = [offset(centre, degrees, -length / 2), offset(centre, degrees, length / 2)];
  const side = (end: Vec, sign: number): Vec => offset(end, degrees + 90, (sign * width) / 2);
  return { points: [side(back, 1), side(front, 1), side(front, -1), side(back, -1)], closed: true };
}

export function figuresOf(hole: Hole, part: Part): Figure[] {
  const { kind, data } = part;
  switch (kind) {
    case "outline":
    case "wall":
    case "surface":
      return [{ points: flatten(cornersOf(part), isClosed(part)), closed: isClosed(part) }];
    case "tee":
    case "cup":
      return [ring(toVec(data.at), kind === "cup" ? CUP_RADIUS : TEE_RADIUS)];
    case "hill":
    case "bumper":
    case "plate":
    case "windmill":
      return [ring(toVec(data.at), data.radius)];
    case "ramp": {
      const [from, to] = [toVec(data.from), toVec(data.to)];
      const across = degreesFrom(from, to) + 90;
      return [
        arrow(from, to),
        ...[from, to].map((end) => line(offset(end, across, -25), offset(end, across, 25))),
      ];
    }
    case "boost":
      return [rectangle(toVec(data.at), data.degrees, data.length, data.width)];
    case "tunnel": {
      const [from, to] = [toVec(data.from), toVec(data.to)];
      return [
        ring(from, TUNNEL_RADIUS + 2),
        ring(to, TUNNEL_RADIUS + 2),
        arrow(to, offset(to, data.degrees, 16)),
      ];
    }
    case "gate":
      return [line(toVec(data.from), toVec(data.to))];
    case "centred": {
      const centre = centreAt(startOf(hole), part.index, 1);
      const body = ring(offset(centre, data.startDegrees, data.radius), data.size);
      return [
        body,
        ring(centre, data.radius),
        ...(data.shuttle ? [line(centre, toVec(data.shuttle.to))] : []),
      ];
    }
    case "steered":
      return [
        ring(toVec(data.at), data.size),
        arrow(toVec(data.at), offset(toVec(data.at), data.startDegrees, 25)),
      ];
    case "cube":
      return [
        { points: cubeCorners(startOf(hole).cube, data.size), closed: true },
        { points: boxCorners(toVec(data.zone[0]), toVec(data.zone[1])).map(toVec), closed: true },
      ];
  }
}

interface Drawn extends Figure {
  part: Part;
  box: Box;
}

/** Only the latest, since the undo history keeps every old hole. */
let latest: { hole: Hole; drawing: Drawn[] } | undefined;

function drawingOf(hole: Hole): Drawn[] {
  if (latest?.hole === hole) return latest.drawing;
  const drawing = partsOf(hole).flatMap((part) =>
    figuresOf(hole, part).map((figure) => ({ ...figure, part, box: boxOf(figure.points) })),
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
    const within = closed && part.kind !== "outline" && inPolygon(points, x, y);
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
