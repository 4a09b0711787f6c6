import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { heightOn, levelAt, VOID } from "@oneball/shared/geometry/levels";
import { regionOf } from "@oneball/shared/geometry/region";
import { type Box, toVec } from "@oneball/shared/geometry/shapes";
import { direction, type Vec } from "@oneball/shared/motion/exact";
import { footingAt } from "@oneball/shared/obstacles/obstacle";
import { elevationAt } from "@oneball/shared/obstacles/slopes";

/** The heights of a hole, in centimetres. The green stands on a plinth, on a lawn, on a cliff above the sea. */
export interface Terrain {
  /** Pucks and marks cross a gap at the height of the ground that it is cut from. */
  heightAt(at: Vec): number;
  /** Of the slopes alone, which the ball's `z` counts from. */
  slopesAt(at: Vec): number;
  /** What a wall stands on. Along a cliff, that is the high side. */
  footingAt(at: Vec): number;
  /** The green is nowhere further from zero than this. */
  reach: number;
  lawn: number;
  sea: number;
}

export const CUP_DEPTH = 6.5;
export const CLIFF_HEIGHT = 11;

const zero = (): number => 0;
export const LEVEL: Terrain = {
  heightAt: zero,
  slopesAt: zero,
  footingAt: zero,
  reach: 0,
  lawn: -7,
  sea: -7 - CLIFF_HEIGHT,
};

const BESIDE_WALL = [0, 90, 180, 270].map(direction).map(({ x, y }) => ({ x: 2 * x, y: 2 * y }));

/** Five rows of five across the box. */
function spotsIn({ minX, minY, maxX, maxY }: Box): Vec[] {
  const shares = [0.1, 0.3, 0.5, 0.7, 0.9];
  return shares.flatMap((down) =>
    shares.map((across) => ({ x: minX + (maxX - minX) * across, y: minY + (maxY - minY) * down })),
  );
}

export function terrainOf(hole: Hole): Terrain {
  const { outline, levels } = layoutOf(hole);
  const raised = levels.filter(({ height }) => height !== VOID);
  if (hole.slopes.length === 0 && raised.length === 0) return LEVEL;
  const slopesAt = ({ x, y }: Vec): number => elevationAt(hole, x, y).height;
  const hills = hole.slopes.flatMap((slope) => (slope.kind === "hill" ? [toVec(slope.at)] : []));
  const shapes = hole.slopes.flatMap(({ shape }) => (shape ? [regionOf(shape)] : []));
  const spots = [...outline, ...hills, ...shapes.flatMap(spotsIn), toVec(hole.cup)];
  const lowest = Math.min(...spots.map(slopesAt));
  // A wall along a slope's shape stands on a bank, and must show above its high side.
  const highestBeside = ({ x, y }: Vec): number =>
    Math.max(...BESIDE_WALL.map((by) => slopesAt({ x: x + by.x, y: y + by.y })));
  const slopesUnder = shapes.length > 0 ? highestBeside : slopesAt;
  const highest = Math.max(
    0,
    ...raised.flatMap((level) => level.points.map(({ x, y }) => heightOn(level, x, y))),
  );
  return {
    heightAt: (at) => slopesAt(at) + levelAt(raised, at.x, at.y),
    slopesAt,
    footingAt: levels.length > 0 ? (at) => slopesUnder(at) + footingAt(levels, at) : slopesUnder,
    reach: hole.slopes.reduce(
      (sum, slope) => sum + Math.abs("rise" in slope ? slope.rise : slope.height),
      highest,
    ),
    lawn: lowest + LEVEL.lawn,
    sea: lowest + LEVEL.sea,
  };
}
