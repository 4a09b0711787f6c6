import { blend, CORAL, GOLD, INK, WHITE } from "../../colours.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { drum } from "../../paint/solids.ts";
import { modelOn, type Plot, pick } from "../../scenery/plots.ts";

export const SNOW_WHITE = 0xf8fbff;
const TIMBER = 0x9a5a34;
const STONE = 0x6c7390;

export function fir(plot: Plot): void {
  const { lathe } = modelOn(plot);
  const needles = blend(0x14584e, 0x2f8558, plot.rng(5));
  for (const tier of [0, 1, 2]) {
    const [wide, up] = [0.95 - tier * 0.24, 0.15 + tier * 0.72];
    const section: Rim[] = [
      [wide, up, needles],
      [wide * 0.62, up + 0.5, needles],
      [wide * 0.68, up + 0.5, SNOW_WHITE],
      [0, up + 1.25, SNOW_WHITE],
    ];
    lathe(section, 0, 0, Math.min(plot.sides, 8 - tier));
  }
}

export function boulder(plot: Plot): void {
  const section: Rim[] = [
    [1.1, -0.5, STONE],
    [0.85, 0.6, STONE],
    [0.9, 0.6, SNOW_WHITE],
    [0.5, 0.95, SNOW_WHITE],
    [0, 1, SNOW_WHITE],
  ];
  modelOn(plot).lathe(section, 0, 0, 5);
}

export function crystals(plot: Plot): void {
  const { lathe } = modelOn(plot);
  for (const [x, y, tall] of [
    [0, 0, 2.6],
    [0.7, 0.3, 1.6],
    [-0.4, 0.6, 1.2],
  ] as const)
    lathe(
      [
        [0.3, -0.3, 0x4aa8f0, 0.3],
        [0.45, tall * 0.7, 0x8fdcff, 0.3],
        [0, tall, WHITE, 0.5],
      ],
      x,
      y,
      5,
    );
}

/** Its gable faces the camera, more or less. */
export function chalet(plot: Plot): void {
  const { box, extrude } = modelOn(plot, 0.9 + 1.3 * plot.rng(8));
  const walls = pick([TIMBER, 0xc0432f, TIMBER, 0xd9973c], plot.rng(5));
  box(0, 0, 1.4, 1.15, -0.6, 0.14, STONE);
  box(0, 0, 1.3, 1.05, 0.14, 0.75, walls);
  for (const step of [1, 2, 3, 4]) box(0, 0, 1.3, 1.05 - step * 0.22, 0.75, 0.75 + step * 0.1, walls);
  for (const side of [-0.28, 0.28]) {
    box(0, side, 1.33, 0.22, 0.34, 0.6, GOLD, 0.7);
    box(side, 0, 0.24, 1.08, 0.3, 0.52, GOLD, 0.7);
  }
  box(0, 0, 1.33, 0.2, 0.8, 0.98, GOLD, 0.7);
  const roof = (lift: number, wide: number, colour: number): Rim[] => [
    [wide, 0.62 + lift, colour],
    [0, 1.3 + lift, colour],
    [0, 1.3 + lift, colour],
    [-wide, 0.62 + lift, colour],
  ];
  extrude(roof(0, 0.8, 0xb8322a), -0.8, 0.8);
  extrude(roof(0.1, 0.68, SNOW_WHITE), -0.74, 0.72);
  box(-0.3, 0.26, 0.2, 0.2, 1, 1.55, STONE);
}

export function snowman(plot: Plot): void {
  const { lathe, rod } = modelOn(plot, 1 + plot.rng(8));
  for (const [radius, up] of [
    [0.9, 0.6],
    [0.66, 1.7],
    [0.48, 2.6],
  ] as const)
    lathe(globe(radius, up, SNOW_WHITE));
  lathe(drum(0.56, 2.1, 2.32, pick([CORAL, 0x3d7bff], plot.rng(5))));
  lathe(drum(0.46, 2.95, 3, INK));
  lathe(drum(0.3, 3, 3.45, INK));
  rod([0.4, 0, 2.6], [1, 0, 2.55], 0.1, 0xff8a2a);
  for (const side of [-1, 1]) rod([0, side * 0.5, 1.8], [0.1, side * 1.4, 2.4], 0.07, TIMBER);
}

export function pisteFlag(plot: Plot): void {
  const { lathe, box } = modelOn(plot, plot.rng(8) - 0.5);
  for (const x of [-0.7, 0.7]) lathe(drum(0.1, -0.5, 3, INK), x, 0, 4);
  box(0, 0, 1.4, 0.1, 1.7, 2.9, pick([CORAL, 0x3d7bff], plot.rng(5)), 0.3);
}

export function sledge(plot: Plot): void {
  const { box, rod } = modelOn(plot);
  for (const y of [-0.4, 0.4]) {
    rod([-1, y, 0.1], [0.8, y, 0.1], 0.08, CORAL);
    rod([0.8, y, 0.1], [1.15, y, 0.5], 0.08, CORAL);
  }
  for (const y of [-0.28, 0, 0.28]) box(-0.1, y, 1.5, 0.22, 0.3, 0.38, 0xd9a066);
}
