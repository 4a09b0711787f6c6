import { layoutOf } from "@oneball/shared/course/layout";
import { inPolygon } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { blend, type Colour } from "../../colours.ts";
import type { Rim, Station } from "../../paint/mesh-builder.ts";
import { chance } from "../../paint/noise.ts";
import { sample } from "../../scenery/coast.ts";
import type { Site } from "../../scenery/look.ts";

/** From the top of the mesa down to the river. */
export const DEPTH = 78;
export const MESA_TOP = 0xf2c890;
/** The colour of the air at the bottom. */
export const HAZE = 0x84467a;

/** From the bottom up: the height that each bed of rock ends at, how far it juts out, and its colour. */
const BEDS: [top: number, out: number, colour: Colour][] = [
  [22, 8, 0xb0553f],
  [32, 7.4, 0xd98a5a],
  [36, 5.6, 0xf2cf9e],
  [52, 4.6, 0xc2543a],
  [56, 3.2, 0xf0b27e],
  [69, 2, 0xd96c40],
  [DEPTH, 2.6, 0xf3c690],
];

/** A cliff that rises this far from the canyon's floor, with its top at zero. The beds of all cliffs line up. */
export function cliffSection(height: number): Rim[] {
  const hazed = (colour: Colour, up: number): Colour => blend(colour, HAZE, 0.55 * (1 - up / DEPTH) ** 2);
  const section: Rim[] = [[17, -height, hazed(0xb8664a, 0)]];
  let bottom = 13;
  for (const [end, out, colour] of BEDS) {
    const top = Math.min(end, height);
    section.push(
      [out + 0.5, bottom - height, hazed(blend(colour, HAZE, 0.2), bottom)],
      [out, top - height - 0.6, hazed(colour, top)],
    );
    if (top === height) break;
    bottom = top;
  }
  return [...section, [0, 0, hazed(MESA_TOP, height)]];
}

function butte(
  { solids, terrain, detailed }: Site,
  at: Vec,
  radius: number,
  height: number,
  seed: number,
): void {
  const sides = detailed ? 18 : 9;
  const floor = terrain.lawn - DEPTH + height;
  const stations = Array.from({ length: sides + 1 }, (_, side): Station => {
    const angle = (2 * Math.PI * side) / sides;
    const rough = chance(side % sides, seed);
    const reach = radius * (0.85 + 0.2 * rough + 0.18 * Math.sin(2 * angle + seed));
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const jut = 0.6 + 0.6 * rough;
    return { x: at.x + x * reach, y: at.y + y * reach, outX: x * jut, outY: y * jut, floor };
  });
  const section = cliffSection(height);
  solids.sweep(section, stations);
  solids.polygon([at, ...stations], floor, section.at(-1)?.[2]);
}

/** Buttes and spires round the mesa. None is higher than it, so none hides the green. */
export function raiseButtes(site: Site): void {
  const { coast, hole } = site;
  const { minX, minY, maxX, maxY } = coast.box;
  const gap = Math.max(88, Math.sqrt((maxX - minX) * (maxY - minY)) / 8);
  for (let row = Math.floor(minY / gap) - 1; row <= maxY / gap + 1; row++) {
    for (let column = Math.floor(minX / gap) - 1; column <= maxX / gap + 1; column++) {
      const rng = (salt: number): number => chance(column, row, coast.seed + 20 + salt);
      const at = { x: (column + 0.7 * rng(0)) * gap, y: (row + 0.7 * rng(1)) * gap };
      const radius = 4 + 26 * rng(2) ** 2;
      const isClear = sample(coast, coast.offshore, at.x, at.y) > radius + 36;
      if (rng(3) < 0.5 && isClear && !inPolygon(layoutOf(hole).outline, at.x, at.y))
        butte(site, at, radius, 34 + 40 * rng(4), Math.floor(1000 * rng(5)));
    }
  }
}
