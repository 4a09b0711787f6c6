import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { planeAt, VOID } from "@oneball/shared/geometry/levels";
import { inPolygon } from "@oneball/shared/geometry/shapes";
import { clamp, distance, length, type Vec } from "@oneball/shared/motion/exact";
import { lerp, smoothstep } from "three/src/math/MathUtils.js";
import { blend, WHITE } from "../../colours.ts";
import { pedestalsOf } from "../../footprint.ts";
import { swell } from "../../paint/noise.ts";
import { nodeAt, sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";
import { CLOUD_DEPTH } from "./shaders.ts";

const CREVASSE = 0x1c2240;
/** Rings of ever larger cells round the coast's grid, which carry the range into the distance. */
const RINGS = 20;

/** The height of the snow. */
export type Mountain = (at: Vec) => number;

function isOnGreen(hole: Hole, { x, y }: Vec): boolean {
  const { bounds, outline } = layoutOf(hole);
  return x > bounds.minX && x < bounds.maxX && y > bounds.minY && y < bounds.maxY && inPolygon(outline, x, y);
}

/** For each node, a height that is under the green nearby, and is smooth further out. */
function levelsOf({ hole, terrain, coast }: Site): Float32Array {
  const { columns, clearance, cell } = coast;
  const { levels: planes } = layoutOf(hole);
  const pedestals = pedestalsOf(hole);
  const levels = clearance.map((_, node) => {
    const at = nodeAt(coast, node);
    if (pedestals.some((pedestal) => distance(pedestal, at) < pedestal.radius))
      return terrain.heightAt(at) + 3;
    if (!isOnGreen(hole, at)) return Number.NaN;
    return planeAt(planes, at.x, at.y).height === VOID ? terrain.lawn + 6 : terrain.heightAt(at);
  });
  const steps = [1, -1, columns, -columns, columns + 1, columns - 1, 1 - columns, -1 - columns];
  const ceilings = levels.map((own, node) => {
    let least = Number.isNaN(own) ? Infinity : own - 5;
    for (const step of steps)
      if ((levels[node + step] as number) < least) least = levels[node + step] as number;
    return least;
  });
  const queue = [...levels.keys()].filter((node) => !Number.isNaN(levels[node]));
  for (const node of queue) {
    for (const step of steps) {
      if (!Number.isNaN(levels[node + step])) continue;
      levels[node + step] = levels[node] as number;
      queue.push(node + step);
    }
  }
  for (let pass = 0; pass < 40 / cell; pass++) {
    for (let node = columns; node < levels.length - columns; node++) {
      let sum = 0;
      for (let side = 0; side < 4; side++) sum += levels[node + (steps[side] as number)] as number;
      levels[node] = Math.min(sum / 4 || 0, (ceilings[node] as number) + 3 * +(pass < 40 / cell - 1));
    }
  }
  return levels;
}

function ridges(x: number, y: number, seed: number): number {
  const ridge = (size: number, salt: number): number =>
    1 - Math.abs(2 * swell((x + y * 0.5) / size, (y - x * 0.5) / size, seed + salt) - 1);
  return 0.62 * ridge(170, 8) ** 2 + 0.26 * ridge(67, 9) + 0.12 * ridge(27, 10);
}

/** A shoulder of snow round the rails. It climbs behind the hole, never enough to hide it, and falls away in front. */
export function raiseMountain(site: Site): Mountain {
  const { coast, terrain, lawn, hole } = site;
  const { box, cell, seed } = coast;
  const { bounds } = layoutOf(hole);
  const levels = levelsOf(site);
  const clouds = terrain.sea - CLOUD_DEPTH;
  const chasmAt = ({ x, y }: Vec): number => 1 - smoothstep(sample(coast, coast.toBrink, x, y), 14, 34);

  const heightAt: Mountain = (at) => {
    const { x, y } = at;
    const beyond = length(x - clamp(x, box.minX, box.maxX), y - clamp(y, box.minY, box.maxY));
    const away = Math.min(sample(coast, coast.clearance, x, y), sample(coast, coast.toBrink, x, y)) + beyond;
    const level = sample(coast, levels, x, y) - 3;
    const free = away < 200 && isOnGreen(hole, at) ? 0 : away;
    const drifts = 6 * swell(x / 30, y / 30, seed) * smoothstep(free, 5, 26);
    const behind = clamp(((bounds.minY + bounds.maxY) / 2 - y) / (bounds.maxY - bounds.minY), -0.6, 0.6);
    const range = Math.min(level - 88 + 75 * behind + 125 * ridges(x, y, seed), level + 0.55 * free);
    const wild = smoothstep(free - 34 * swell(x / 62, y / 62, seed), 14, 62);
    const height = lerp(lerp(level + drifts, range, wild), clouds - 10, smoothstep(beyond, 300, 620));
    return Math.max(clouds, lerp(height, Math.min(height, terrain.sea), chasmAt(at)));
  };

  const lines = (from: number, count: number): number[] =>
    Array.from({ length: count + 2 * RINGS }, (_, line) => {
      const index = line - RINGS;
      const past = index - clamp(index, 0, count - 1);
      return from + index * cell + 1.5 * past * Math.abs(past);
    });
  const [xs, ys] = [lines(box.minX, coast.columns), lines(box.minY, coast.rows)];
  const heights = ys.map((y) => xs.map((x) => heightAt({ x, y })));
  lawn.grid(xs.length, ys.length, (column, row) => {
    const [x, y, height] = [xs[column], ys[row], heights[row]?.[column]] as [number, number, number];
    const slopeX =
      ((heights[row]?.[column + 1] ?? height) - (heights[row]?.[column - 1] ?? height)) /
      ((xs[column + 1] ?? x) - (xs[column - 1] ?? x));
    const slopeY =
      ((heights[row + 1]?.[column] ?? height) - (heights[row - 1]?.[column] ?? height)) /
      ((ys[row + 1] ?? y) - (ys[row - 1] ?? y));
    return lawn.point(x, height, y, blend(WHITE, CREVASSE, chasmAt({ x, y }) ** 2), [-slopeX, 1, -slopeY]);
  });
  return heightAt;
}
