import type { Vec } from "@oneball/shared/motion/exact";
import { blend, CORAL, type Colour, GOLD, INK, WHITE } from "../../colours.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { swell } from "../../paint/noise.ts";
import { beside, type Plot, pick, stalk } from "../../scenery/plots.ts";
import type { IslandPalette } from "./palette.ts";

export type GardenPlot = Plot & { palette: IslandPalette };

export const LANTERN_HEIGHT = 17;
const BARK = 0x8a5a3c;

/** Foliage is dark beneath and sunlit on top. */
function puff(plot: GardenPlot, at: Vec, radius: number, up: number, colour: Colour): void {
  const paint = (share: number): Colour =>
    blend(blend(colour, INK, 0.45), blend(colour, 0xffffc0, 0.14), share);
  const sides = radius > 3.5 ? plot.sides : Math.min(plot.sides, 10);
  plot.builder.lathe(globe(radius, up, paint, sides / 2 + 1), sides, at, plot.floor);
}

export function tree(plot: GardenPlot): void {
  const { at, size, palette, rng } = plot;
  const colour = pick(palette.leaves, rng(5));
  stalk(plot, size * 0.14, size * 1.2, BARK);
  puff(plot, at, size * 0.8, size * 1.85, colour);
  for (const nth of [0, 1, 2])
    puff(plot, beside(plot, nth, size * 0.55), size * (0.5 + 0.12 * rng(nth + 10)), size * 1.4, colour);
}

export function pine(plot: GardenPlot): void {
  const { builder, at, floor, size, sides, palette, rng } = plot;
  const colour = blend(palette.leaves[2] as Colour, palette.leaves[0] as Colour, rng(5) * 0.6);
  stalk(plot, size * 0.14, size * 0.7, BARK);
  for (const tier of [0, 1, 2]) {
    const [wide, up] = [size * (0.9 - tier * 0.21), size * (0.55 + tier * 0.62)];
    const section: Rim[] = [
      [wide * 0.85, up - 0.5, blend(colour, INK, 0.5)],
      [wide, up + 0.3, blend(colour, 0xffffc0, 0.1)],
      [wide * 0.12, up + size * 1.1, blend(colour, INK, tier < 2 ? 0.45 : 0)],
      [0, up + size * 1.14, colour],
    ];
    builder.lathe(section, sides, at, floor);
  }
}

export function bush(plot: GardenPlot): void {
  const { size, palette, rng } = plot;
  const colour = blend(palette.leaves[rng(5) < 0.5 ? 0 : 2] as Colour, palette.tints.turf, 0.4 * rng(6));
  for (const nth of [0, 1, 2])
    puff(plot, beside(plot, nth, size * 0.5), size * (0.8 - nth * 0.14), size * 0.45, colour);
}

export function rock(plot: GardenPlot): void {
  const { builder, floor, size, palette, rng } = plot;
  for (const nth of [0, 1]) {
    const wide = size * (1 - nth * 0.45);
    const tall = wide * (0.7 + 0.5 * rng(nth + 10));
    const section: Rim[] = [
      [wide, 0, blend(palette.rock, INK, 0.4)],
      [wide * 0.9, tall * 0.6, palette.rock],
      [wide * 0.5, tall, palette.rock],
      [0, tall * 1.08, blend(palette.rock, WHITE, 0.2)],
    ];
    builder.lathe(section, 5 + nth, beside(plot, nth, nth * size), floor);
  }
}

export function flowers(plot: GardenPlot): void {
  const { builder, floor, palette, rng } = plot;
  const colour = pick(palette.petals, swell(plot.at.x / 30, plot.at.y / 30, 8));
  const glow = palette.night * 0.55;
  const bloom: Rim[] = [
    [1.1, 1.1, colour, glow],
    [0.4, 1.3, colour, glow],
    [0, 1.5, GOLD, glow],
  ];
  for (const nth of [0, 1, 2, 3]) builder.lathe(bloom, 5, beside(plot, nth, 1 + 2.4 * rng(nth + 10)), floor);
}

export function toadstool(plot: GardenPlot): void {
  const { builder, at, floor, size, palette } = plot;
  const colour = palette.night ? 0x7fe8ff : CORAL;
  stalk(plot, size * 0.3, size * 1.2, WHITE);
  const glow = palette.night * 0.6;
  const cap: Rim[] = [
    [size, size * 1.1, colour, glow],
    [size * 0.7, size * 1.55, colour, glow],
    [0, size * 1.7, colour, glow],
  ];
  builder.lathe(cap, 8, at, floor);
  for (const nth of [0, 1, 2])
    builder.lathe(globe(size * 0.22, size * 1.52, WHITE, 3), 5, beside(plot, nth, size * 0.55), floor);
}

export function parasol(plot: GardenPlot): void {
  const { builder, at, floor, rng } = plot;
  stalk(plot, 0.3, 10, WHITE);
  for (let panel = 0; panel < 8; panel++) {
    const colour = panel % 2 ? WHITE : pick([CORAL, GOLD, 0x3d9bff], rng(5));
    const ribs = [panel, panel + 1].map((rib) => {
      const angle = (rib * Math.PI) / 4;
      return { x: at.x, y: at.y, outX: Math.cos(angle), outY: Math.sin(angle), floor };
    });
    builder.sweep(
      [
        [6, 8.4, colour],
        [3.6, 10.3, colour],
        [0, 11.2, colour],
      ],
      ribs,
    );
  }
}

export function lantern(plot: GardenPlot): void {
  const { builder, at, floor } = plot;
  const iron = 0x3a2c50;
  stalk(plot, 0.5, LANTERN_HEIGHT - 2, iron);
  const glass: Rim[] = [
    [1.5, LANTERN_HEIGHT - 2.6, 0xff9a3c, 0.8],
    [2.5, LANTERN_HEIGHT + 2, 0xfff0b8, 1],
  ];
  builder.lathe(glass, 6, at, floor);
  builder.lathe(
    [
      [2.5, LANTERN_HEIGHT + 2, 0xffe0a0, 0.8],
      [1.5, LANTERN_HEIGHT + 3, 0xffb860, 0.6],
      [1.5, LANTERN_HEIGHT + 3, iron],
      [0, LANTERN_HEIGHT + 5, iron],
    ],
    6,
    at,
    floor,
  );
}
