import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { elevationAt } from "@oneball/shared/obstacles/slopes";

/** The heights of a hole, in centimetres. The green stands on a plinth, on a lawn, on a cliff above the sea. */
export interface Terrain {
  heightAt(at: Vec): number;
  /** The green is nowhere further from zero than this. */
  reach: number;
  lawn: number;
  sea: number;
}

export const CUP_DEPTH = 6.5;
export const CLIFF_HEIGHT = 11;

export const LEVEL: Terrain = { heightAt: () => 0, reach: 0, lawn: -7, sea: -7 - CLIFF_HEIGHT };

export function terrainOf(hole: Hole): Terrain {
  if (hole.slopes.length === 0) return LEVEL;
  const heightAt = ({ x, y }: Vec): number => elevationAt(hole, x, y).height;
  const hills = hole.slopes.flatMap((slope) => (slope.kind === "hill" ? [toVec(slope.at)] : []));
  const lowest = Math.min(...[...layoutOf(hole).outline, ...hills, toVec(hole.cup)].map(heightAt));
  return {
    heightAt,
    reach: hole.slopes.reduce((sum, slope) => sum + Math.abs("rise" in slope ? slope.rise : slope.height), 0),
    lawn: lowest + LEVEL.lawn,
    sea: lowest + LEVEL.sea,
  };
}
