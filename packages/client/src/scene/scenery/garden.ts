import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";

import type { MeshBuilder } from "../paint/mesh-builder.ts";
import { chance, swell } from "../paint/noise.ts";
import { beachAt, type Coast, sample, WIDEST_BEACH } from "./coast.ts";
import { bush, flowers, lantern, type Plot, parasol, pine, rock, toadstool, tree } from "./props.ts";
import type { Setting } from "./setting.ts";

/** Centimetres between lanterns, and the most that a hole has. */
const LANTERN_GAP = 62;
const LANTERNS = 24;

/** The places of what glows or floats, which is drawn afresh in each frame. */
export interface Sights {
  lamps: Vec[];
  moorings: Vec[];
}

interface Spot extends Vec {
  clearance: number;
  offshore: number;
  rng(salt: number): number;
}

/** A jittered lattice, coarser on a huge hole so that the number of plants has a bound. */
function spotsOn(coast: Coast): Spot[] {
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
      if (clearance > 4.5 && offshore < 50) spots.push({ x, y, clearance, offshore, rng });
    }
  }
  return spots.sort((a, b) => a.rng(2) - b.rng(2)).slice(0, 1500);
}

/** Plants the island. Tall things stand well back, so none hides the green. */
export function plantGarden(
  { hole, terrain, palette, detailed }: Setting,
  coast: Coast,
  builder: MeshBuilder,
): Sights {
  const layout = layoutOf(hole);
  const taken: (Vec & { room: number })[] = [];
  const lamps: Vec[] = [];
  const moorings: Vec[] = [];

  for (const spot of spotsOn(coast)) {
    const { x, y, clearance, offshore, rng } = spot;
    const plant = (prop: (plot: Plot) => void, size: number, floor = terrain.lawn): boolean => {
      if (taken.some((other) => distance(other, spot) < other.room + size * 0.8)) return false;
      if (inPolygon(layout.outline, x, y)) return false;
      taken.push({ x, y, room: size * 0.8 });
      prop({ builder, at: spot, floor, size, palette, rng, sides: detailed ? 14 : 6 });
      return true;
    };
    const luck = rng(3);
    const wooded = swell(x / 45, y / 45, coast.seed + 5);
    const lit = lamps.length >= LANTERNS || lamps.some((lamp) => distance(lamp, spot) < LANTERN_GAP);

    if (offshore > 30) {
      const alone = moorings.every((mooring) => distance(mooring, spot) > 70);
      if (offshore > 42 && alone && moorings.length < 9 && !inPolygon(layout.outline, x, y))
        moorings.push(spot);
    } else if (offshore > 3) {
      const beach = WIDEST_BEACH * beachAt(coast, x, y);
      if (luck < 0.03) plant(rock, 3 + 4 * rng(4), terrain.sea);
      else if (luck < 0.4 && offshore > 8 && offshore < beach - 4 && !palette.night)
        plant(parasol, 14, terrain.sea);
    } else if (offshore > -2.5) continue;
    else if (palette.night && !lit && clearance < 10) {
      if (plant(lantern, 4)) lamps.push(spot);
    } else if (clearance > 19 && luck < wooded * 1.1) {
      plant(
        swell(x / 70, y / 70, coast.seed + 6) > 0.55 ? pine : tree,
        Math.min(clearance * 0.34, 6.5 + 4 * rng(4)),
      );
    } else if (clearance > 8 && luck < wooded * 0.55) plant(bush, 3 + 1.6 * rng(4));
    else if (luck > 0.965) plant(rock, 1.8 + 1.6 * rng(4));
    else if (luck > 0.94 && detailed) plant(toadstool, 1.6 + rng(4));
    else if (swell(x / 24, y / 24, coast.seed + 7) > 0.6 && detailed) plant(flowers, 3);
  }
  return { lamps, moorings };
}
