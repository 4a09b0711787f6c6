// Sticky and bouncy walls. They look the same in every theme, and differ in shape as well as colour.

import type { Hole } from "@oneball/shared/course/format";
import { flatten, segmentsOf } from "@oneball/shared/geometry/shapes";
import { WALL_HEIGHT } from "@oneball/shared/obstacles/obstacle";
import { PADDED_RADIUS, type WallMaterial } from "@oneball/shared/obstacles/walls";
import { BOUNCY, blend, GOLD, INK, STICKY, WHITE } from "../colours.ts";
import { globe, type MeshBuilder, type Rim, type Station } from "../paint/mesh-builder.ts";
import { chance } from "../paint/noise.ts";
import type { Terrain } from "../terrain.ts";
import { bothSides, DOWN, runsOf } from "./rails.ts";
import { edgesOf, lengthOf, spaced } from "./spacing.ts";

/** On a hole with more wall than these can cover, they stand further apart. */
const MOST_STUDS = 1000;
const GLOW = 0.35;
const R = PADDED_RADIUS;

interface Padding {
  /** One side, from the bottom up to this height. */
  side(top: number): Rim[];
  /** What stands along it, about `gap` centimetres apart. `luck` is from 0 to 1. */
  stud(top: number, luck: number): Rim[];
  gap: number;
}

const PADDINGS: Record<WallMaterial, Padding> = {
  // Lumps of goo that have run onto the green.
  sticky: {
    side: (top) => [
      [R, DOWN, STICKY],
      [R, top - 1.2, STICKY, GLOW],
      [R - 0.6, top - 0.2, STICKY, GLOW],
      [0.3, top, STICKY, GLOW],
    ],
    stud: (top, luck) => [
      [R + 1.2 + 1.8 * luck, 0, blend(STICKY, INK, 0.3), GLOW],
      [R + 0.8 + 1.6 * luck, 0.45, STICKY, GLOW],
      [R + 0.2, 0.9, STICKY, GLOW],
      ...globe(
        R + 0.2,
        top - 1.4 + 1.2 * luck,
        (share) => blend(STICKY, WHITE, 0.6 * share ** 4),
        6,
        GLOW,
      ).slice(3),
    ],
    gap: 5,
  },
  // A bumper, drawn out: its white band, its pink cap and its gold knobs.
  bouncy: {
    side: (top) => [
      [R - 0.3, DOWN, INK],
      [R - 0.3, 0.6, INK],
      [R, 0.9, WHITE, GLOW],
      [R, 2.1, WHITE, GLOW],
      [R, 2.1, BOUNCY, GLOW],
      [R, top - 0.9, BOUNCY, GLOW],
      [R - 0.7, top, BOUNCY, GLOW],
      [0.3, top + 0.2, BOUNCY, GLOW],
    ],
    stud: (top) => globe(1.1, top + 0.3, GOLD, 4, 0.7),
    gap: 11,
  },
};

export function buildPadding({ walls }: Hole, terrain: Terrain, builder: MeshBuilder): void {
  const runs = walls.flatMap(({ points, closed, material, height = WALL_HEIGHT }) =>
    material
      ? runsOf(segmentsOf(flatten(points, closed), closed), terrain).map((run) => ({
          run,
          material,
          top: height + 0.8,
        }))
      : [],
  );
  const leastGap = runs.reduce((sum, { run }) => sum + lengthOf(edgesOf(run)), 0) / MOST_STUDS;
  const sides = runs.length > 300 ? 5 : 12;
  for (const { run, material, top } of runs) {
    const { side, stud, gap } = PADDINGS[material];
    builder.sweep(bothSides(side(top)), run, terrain.sea);
    const cap: Rim[] = [...side(top), [0, top + 0.2, material === "sticky" ? STICKY : BOUNCY, GLOW]];
    for (const end of [run[0], run.at(-1)] as Station[])
      builder.lathe(cap, sides, end, end.floor, terrain.sea);
    for (const { at, from, to, share } of spaced(edgesOf(run), Math.max(gap, leastGap))) {
      const floor = from.floor + (to.floor - from.floor) * share;
      builder.lathe(stud(top, chance(Math.round(at.x), Math.round(at.y))), 8, at, floor);
    }
  }
}
