// The limits that keep a hole cheap. Each check is bounded by those before it, and stops at its limit.

import { occupiedCells } from "../geometry/grid.ts";
import { cliffsOf } from "../geometry/levels.ts";
import { type Corner, flattenEdge, toVec } from "../geometry/shapes.ts";
import { distance, type Vec } from "../motion/exact.ts";
import type { Problem } from "../obstacles/causes.ts";
import { COURSE_LIMITS, type HoleLimits } from "../obstacles/limits.ts";
import { obstaclesOn } from "../obstacles/table.ts";
import type { Hole } from "./format.ts";
import { layoutOf, levelsOf } from "./layout.ts";
import { wiredParts } from "./wires.ts";

type Line = [path: Problem["path"], corners: Corner[], closed: boolean];

/** Rounding may put an arc that touches the edge of the world a hair beyond it. */
const ROUNDING = 1e-6;

function limitErrorInLines(
  lines: Line[],
  tooMany: Problem["cause"],
  segments: number,
  length: number,
  reach: number,
): Problem | undefined {
  for (const [path, corners, closed] of lines) {
    for (let index = 0; index < corners.length - (closed ? 0 : 1); index++) {
      const corner = corners[index] as Corner;
      const end = toVec(corners[(index + 1) % corners.length] as Corner);
      const points = flattenEdge(toVec(corner), end, corner[2]);
      const here = (cause: Problem["cause"]): Problem => ({
        cause,
        path: [...path, index],
        at: toVec(corner),
      });

      segments -= points.length;
      if (segments < 0) return here(tooMany);
      if (points.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > reach + ROUNDING))
        return here("outOfReach");
      for (const [at, point] of points.entries()) length -= distance(point, points[at + 1] ?? end);
      if (length < 0) return here("tooMuchWall");
    }
  }
  return undefined;
}

function wallsOf({ outline, walls }: Hole): Line[] {
  const lines = walls.map(({ points, closed }, index): Line => [["walls", index, "points"], points, closed]);
  return [[["outline"], outline, true], ...lines];
}

function shapesIn(hole: Hole, ...fields: ("surfaces" | "slopes" | "terraces" | "gaps")[]): Line[] {
  return fields.flatMap((field) =>
    hole[field].map(({ shape = [] }, index): Line => [[field, index, "shape"], shape, true]),
  );
}

function limitErrorInCliffs(hole: Hole, limits: HoleLimits): Problem | undefined {
  let count = 0;
  for (const { ax, ay } of cliffsOf(levelsOf(hole)))
    if (++count > limits.cliffs) return { cause: "tooManyCliffs", path: ["terraces"], at: { x: ax, y: ay } };
  return undefined;
}

function limitErrorInObstacles(hole: Hole, limits: HoleLimits): Problem | undefined {
  let parts = 0;
  for (const { field, movingParts, limitError } of obstaclesOn(hole)) {
    const moving = movingParts?.(hole) ?? wiredParts(hole, field).map(({ at }) => ({ count: 1, at }));
    for (const [index, { count, at }] of moving.entries()) {
      parts += count;
      if (parts > limits.movingParts)
        return { cause: "tooManyMovingParts", path: [field, index], at: toVec(at) };
    }
    const own = limitError?.(hole, limits);
    if (own) return own;
  }
  return undefined;
}

function crowding(hole: Hole, limits: HoleLimits): Problem | undefined {
  const [crowd] = occupiedCells(layoutOf(hole).solidGrid, limits.crowd);
  const middle = crowd?.[crowd.length >> 1];
  if (!middle) return undefined;
  const at: Vec = { x: (middle.ax + middle.bx) / 2, y: (middle.ay + middle.by) / 2 };
  return { cause: "tooCrowded", path: ["walls"], at };
}

/** The first limit that a hole is past. Only a hole with none may be laid out. */
export function limitErrorsOf(hole: Hole, limits: HoleLimits = COURSE_LIMITS): Problem | undefined {
  const { segments, surfaceSegments, slopeSegments, levelSegments, wallLength, reach } = limits;
  return (
    limitErrorInObstacles(hole, limits) ??
    limitErrorInLines(
      shapesIn(hole, "surfaces"),
      "tooManySurfaceSegments",
      surfaceSegments,
      Infinity,
      reach,
    ) ??
    limitErrorInLines(shapesIn(hole, "slopes"), "tooManySlopeSegments", slopeSegments, Infinity, reach) ??
    limitErrorInLines(
      shapesIn(hole, "terraces", "gaps"),
      "tooManyCliffs",
      levelSegments,
      wallLength,
      reach,
    ) ??
    limitErrorInCliffs(hole, limits) ??
    limitErrorInLines(wallsOf(hole), "tooManySegments", segments, wallLength, reach) ??
    crowding(hole, limits)
  );
}
