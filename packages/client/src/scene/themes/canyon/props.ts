import { blend, type Colour, INK } from "../../colours.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { createModeller } from "../../paint/solids.ts";
import { beside, type Plot, pick } from "../../scenery/plots.ts";

export const TIMBER = 0x6e4630;
const CACTUS = [0x3f9a5c, 0x55a85a, 0x2f8a66];
const BLOOMS = [0xff5f8f, 0xffd23f, 0xff8a3c];
const STONES = [0xc9603e, 0xdd8450, 0xb5523c];

/** An upright stem with a round tip. */
function stem(radius: number, bottom: number, top: number, colour: Colour): Rim[] {
  return [
    [radius * 0.6, bottom, blend(colour, INK, 0.4)],
    [radius, bottom + radius, blend(colour, INK, 0.15)],
    [radius, top - radius, colour],
    [radius * 0.7, top - radius * 0.3, blend(colour, 0xffffc0, 0.2)],
    [0, top, blend(colour, 0xffffc0, 0.35)],
  ];
}

export function saguaro({ builder, at, floor, size, sides, rng }: Plot): void {
  const colour = pick(CACTUS, rng(5));
  const model = createModeller(builder, at, floor, rng(6) - 0.5, size, Math.min(sides, 8));
  model.lathe(stem(0.3, 0, 3.6, colour));
  for (const side of [-1, 1]) {
    const up = 1 + rng(8 + side);
    model.rod([0, 0, up], [side * 0.78, 0, up + 0.2], 0.19, colour);
    model.lathe(stem(0.22, up, up + 1.35, colour), side * 0.78);
  }
}

export function barrelCactus(plot: Plot): void {
  const { builder, floor, size, rng } = plot;
  const colour = pick(CACTUS, rng(5));
  for (const nth of [0, 1]) {
    const [at, radius] = [beside(plot, nth, size * 0.6), size * (0.75 - 0.25 * nth)];
    builder.lathe(stem(radius, 0, radius * 2.1, colour), 7, at, floor);
    builder.lathe(globe(radius * 0.4, radius * 2.15, pick(BLOOMS, rng(6)), 3, 0.3), 5, at, floor);
  }
}

/** A pillar of soft rock under a hard cap. */
export function hoodoo({ builder, at, floor, size, rng }: Plot): void {
  const colour = pick(STONES, rng(5));
  const section: Rim[] = [
    [size, 0, blend(colour, INK, 0.25)],
    [size * 0.62, size * 0.7, colour],
    [size * 0.7, size * 1.1, 0xf2cf9e],
    [size * 0.45, size * 1.5, colour],
    [size * 0.32, size * 2.2, blend(colour, INK, 0.3)],
    [size * 0.8, size * 2.3, colour],
    [size * 0.7, size * 2.7, 0xe8a068],
    [0, size * 2.85, 0xf3c690],
  ];
  builder.lathe(section, 7, at, floor);
}

export function boulders(plot: Plot): void {
  const { builder, floor, size, rng } = plot;
  for (const nth of [0, 1, 2]) {
    const [wide, colour] = [size * (0.9 - nth * 0.25), pick(STONES, rng(nth + 5))];
    const section: Rim[] = [
      [wide, 0, blend(colour, INK, 0.3)],
      [wide * 0.85, wide * 0.7, colour],
      [0, wide * 0.95, blend(colour, 0xffe2b0, 0.4)],
    ];
    builder.lathe(section, 5, beside(plot, nth, size * 0.7), floor);
  }
}

export function waterTower({ builder, at, floor, size, sides }: Plot): void {
  for (const [x, y] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const) {
    const leg = { x: at.x + x * size * 0.55, y: at.y + y * size * 0.55 };
    builder.lathe(stem(0.8, 0, size * 1.7, TIMBER), 4, leg, floor);
  }
  const tank: Rim[] = [
    [size * 0.9, size * 1.5, 0x8a5a3c],
    [size * 0.9, size * 1.9, 0xb98552],
    [size * 0.94, size * 2, 0x3a3038],
    [size * 0.9, size * 2.1, 0xb98552],
    [size * 0.9, size * 2.7, 0x8a5a3c],
    [size * 1.08, size * 2.7, 0x1f9c94],
    [0, size * 3.4, 0x52d8c4],
  ];
  builder.lathe(tank, sides, at, floor);
}
