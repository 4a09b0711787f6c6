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

interface Line {
  path: Problem["path"];
  corners: Corner[];
  closed: boolean;
}

/** Rounding may put an arc that touches the edge of the world a hair beyond it. */
const ROUNDING = 1e-6;

function limitErrorInLines(
  lines: Line[],
  tooMany: Problem["cause"],
  segments: number,
  length: number,
  reach: number,
): Problem | undefined {
  for (const { path, corners, closed } of lines) {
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

function limitErrorInWalls({ outline, walls }: Hole, limits: HoleLimits): Problem | undefined {
  const lines = [
    { path: ["outline"], corners: outline, closed: true },
    ...walls.map(({ points, closed }, index) => ({
      path: ["walls", index, "points"],
      corners: points,
      closed,
    })),
  ];
  return limitErrorInLines(lines, "tooManySegments", limits.segments, limits.wallLength, limits.reach);
}

function limitErrorInSurfaces({ surfaces }: Hole, limits: HoleLimits): Problem | undefined {
  const lines = surfaces.map(({ shape }, index) => ({
    path: ["surfaces", index, "shape"],
    corners: shape,
    closed: true,
  }));
  return limitErrorInLines(lines, "tooManySurfaceSegments", limits.surfaceSegments, Infinity, limits.reach);
}

function limitErrorInSlopes({ slopes }: Hole, limits: HoleLimits): Problem | undefined {
  const lines = slopes.map(({ shape = [] }, index) => ({
    path: ["slopes", index, "shape"],
    corners: shape,
    closed: true,
  }));
  return limitErrorInLines(lines, "tooManySlopeSegments", limits.slopeSegments, Infinity, limits.reach);
}

function limitErrorInLevels(hole: Hole, limits: HoleLimits): Problem | undefined {
  const lines = (["terraces", "gaps"] as const).flatMap((field) =>
    // A hole in a stored replay may lack them.
    (hole[field] ?? []).map(({ shape }, index) => ({
      path: [field, index, "shape"],
      corners: shape,
      closed: true,
    })),
  );
  const inLines = limitErrorInLines(
    lines,
    "tooManyCliffs",
    limits.levelSegments,
    limits.wallLength,
    limits.reach,
  );
  if (inLines) return inLines;
  let count = 0;
  for (const { ax, ay } of cliffsOf(levelsOf(hole)))
    if (++count > limits.cliffs) return { cause: "tooManyCliffs", path: ["terraces"], at: { x: ax, y: ay } };
  return undefined;
}

function limitErrorInObstacles(hole: Hole, limits: HoleLimits): Problem | undefined {
  let parts = 0;
  for (const { field, movingParts, limitError } of obstaclesOn(hole)) {
    for (const [index, { count, at }] of (movingParts?.(hole) ?? []).entries()) {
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
  return (
    limitErrorInObstacles(hole, limits) ??
    limitErrorInSurfaces(hole, limits) ??
    limitErrorInSlopes(hole, limits) ??
    limitErrorInLevels(hole, limits) ??
    limitErrorInWalls(hole, limits) ??
    crowding(hole, limits)
  );
}
