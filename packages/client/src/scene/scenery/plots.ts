// Where a theme's props stand, and what most of them are made with.
import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { blend, type Colour, INK } from "../colours.ts";
import type { MeshBuilder } from "../paint/mesh-builder.ts";
import { chance } from "../paint/noise.ts";
import { createModeller, type Modeller } from "../paint/solids.ts";
import { type Coast, sample } from "./coast.ts";
import type { Site } from "./look.ts";

/** Where a prop stands, how wide it is, and the chances that make it unlike the next. */
export interface Plot {
  builder: MeshBuilder;
  at: Vec;
  floor: number;
  size: number;
  sides: number;
  rng(salt: number): number;
}

export interface Spot extends Vec {
  clearance: number;
  offshore: number;
  rng(salt: number): number;
}

/** A jittered lattice, coarser on a huge hole so that the number of plants has a bound. */
export function spotsOn(coast: Coast, limit = 50): Spot[] {
  const { box } = coast;
  const gap = coast.cell * 2;
  const spots: Spot[] = [];
  for (let row = Math.ceil(box.minY / gap); row * gap < box.maxY; row++) {
    for (let column = Math.ceil(box.minX / gap); column * gap < box.maxX; column++) {
      const rng = (salt: number): number => chance(column, row, coast.seed + salt);
      const [x, y] = [(column + rng(0) * 0.7) * gap, (row + rng(1) * 0.7) * gap];
      const [clearance, offshore] = [
        sample(coast, coast.clearance, x, y),
        sample(coast, coast.offshore, x, y),
      ];
      if (clearance > 4.5 && offshore < limit) spots.push({ x, y, clearance, offshore, rng });
    }
  }
  return spots.sort((a, b) => a.rng(2) - b.rng(2)).slice(0, 1500);
}

/** Returns a function that gives out a plot of this size, unless it is on the green or too near another. */
export function createPlots({
  hole,
  terrain,
  solids,
  detailed,
}: Site): (spot: Vec & Pick<Spot, "rng">, size: number, floor?: number) => Plot | undefined {
  const { outline } = layoutOf(hole);
  const taken: (Vec & { room: number })[] = [];
  return (at, size, floor = terrain.lawn) => {
    if (taken.some((other) => distance(other, at) < other.room + size * 0.8)) return undefined;
    if (inPolygon(outline, at.x, at.y)) return undefined;
    taken.push({ x: at.x, y: at.y, room: size * 0.8 });
    return { builder: solids, at, floor, size, rng: at.rng, sides: detailed ? 14 : 6 };
  };
}

export function pick<Item>(items: Item[], chance: number): Item {
  return items[Math.floor(chance * items.length)] as Item;
}

/** The nth of several places round a prop. */
export function beside({ at, rng }: Plot, nth: number, reach: number): Vec {
  const angle = rng(9) * 6.3 + nth * 2.2;
  return { x: at.x + Math.cos(angle) * reach, y: at.y + Math.sin(angle) * reach };
}

export function stalk({ builder, at, floor }: Plot, radius: number, height: number, colour: Colour): void {
  builder.lathe(
    [
      [radius * 1.3, 0, blend(colour, INK, 0.3)],
      [radius, height, colour],
    ],
    6,
    at,
    floor,
  );
}

/** Models in units of the plot's size, turned by chance unless an angle is given. */
export function modelOn({ builder, at, floor, size, sides, rng }: Plot, angle = rng(8) * 6.3): Modeller {
  return createModeller(builder, at, floor, angle, size, sides);
}

/** The point that lies furthest in this direction. */
export function furthest(points: Vec[], way: Vec): Vec {
  return points.reduce((best, at) => ((at.x - best.x) * way.x + (at.y - best.y) * way.y > 0 ? at : best));
}
