import { blend, type Colour, INK, WHITE } from "../../colours.ts";
import { globe, type Rim } from "../../paint/mesh-builder.ts";
import { drum } from "../../paint/solids.ts";
import { modelOn, type Plot, pick } from "../../scenery/plots.ts";

export const [RED, YELLOW, GREEN, BLUE] = [0xe8443a, 0xffc42e, 0x35b070, 0x2f8fe8];
export const BEECH = 0xfbe6c0;
export const BRASS = 0xe8b04a;
const PAINTS = [RED, YELLOW, GREEN, BLUE, 0xf07ab0];

function paintOf({ rng }: Plot, nth = 0): Colour {
  return PAINTS[(Math.floor(rng(5) * PAINTS.length) + nth) % PAINTS.length] as Colour;
}

/** The strokes of T, A, Z, E, N and K, each as a line through points from -1 to 1. */
const LETTERS = [
  [-1, -1, 1, -1, 0, -1, 0, 1],
  [-1, 1, 0, -1, 1, 1, 0.65, 0.3, -0.65, 0.3],
  [-1, -1, 1, -1, -1, 1, 1, 1],
  [1, -1, -1, -1, -1, 0, 0.5, 0, -1, 0, -1, 1, 1, 1],
  [-1, 1, -1, -1, 1, 1, 1, -1],
  [-1, -1, -1, 1, -1, 0.2, 1, -1, -0.4, -0.15, 1, 1],
];

export function letterBlock(plot: Plot, level = 0): void {
  const { box, rod } = modelOn(plot, plot.rng(8 + level) * 1.6 - 0.8);
  const [paint, foot] = [paintOf(plot, level), level * 1.3];
  box(0, 0, 1.3, 1.3, foot, foot + 1.3, paint);
  box(0, 0, 1.02, 1.02, foot + 1.3, foot + 1.31, BEECH);
  box(0, 0, 1.32, 1, foot + 0.15, foot + 1.15, BEECH);
  box(0, 0, 1, 1.32, foot + 0.15, foot + 1.15, BEECH);
  const line = pick(LETTERS, plot.rng(6 + level));
  const point = (at: number): number[] => [
    (line[at] as number) * 0.25,
    (line[at + 1] as number) * 0.32,
    foot + 1.3,
  ];
  for (let at = 2; at < line.length; at += 2) rod(point(at - 2), point(at), 0.08, paint);
}

export function blockTower(plot: Plot): void {
  for (const level of [0, 1]) letterBlock(plot, level);
}

export function stackingRings(plot: Plot): void {
  const { lathe } = modelOn(plot);
  for (const ring of [0, 1, 2, 3]) {
    const tube = globe(0.2, 0.2 + ring * 0.36, paintOf(plot, ring), 4);
    lathe([
      ...tube.map(([out, ...rest]): Rim => [out + 0.7 - ring * 0.16, ...rest]),
      [0, 0.4 + ring * 0.36, paintOf(plot, ring)],
    ]);
  }
  lathe(globe(0.25, 1.68, BEECH, 4));
}

export function soldier(plot: Plot): void {
  const { lathe } = modelOn(plot);
  lathe(drum(0.8, 0, 0.15, GREEN));
  lathe([
    [0.4, 0.15, 0x28386e],
    [0.45, 1.2, 0x28386e],
    [0.52, 1.2, WHITE],
    [0.52, 1.4, WHITE],
    [0.52, 1.4, RED],
    [0.6, 2.1, RED],
    [0.2, 2.3, BRASS],
  ]);
  lathe(globe(0.4, 2.55, 0xffcfa8, 4));
  lathe([
    [0.42, 2.75, BRASS],
    [0.42, 2.85, INK],
    [0.46, 3.5, INK],
    [0, 3.65, INK],
  ]);
  for (const x of [-0.7, 0.7]) lathe(drum(0.17, 1.2, 2.15, RED, BRASS), x, 0, 6);
}

export function toyDrum(plot: Plot): void {
  const { lathe, rod } = modelOn(plot);
  lathe([
    [0.9, 0, YELLOW],
    [0.9, 0.15, YELLOW],
    [0.85, 0.15, RED],
    [0.85, 0.7, RED],
    [0.9, 0.7, YELLOW],
    [0.9, 0.88, YELLOW],
    [0.8, 0.88, YELLOW],
    [0.8, 0.84, WHITE],
    [0, 0.84, WHITE],
  ]);
  for (const y of [-0.35, 0.35]) {
    rod([-0.9, y, 0.95], [0.4, -y * 0.6, 0.95], 0.05, 0xb87a44);
    lathe(globe(0.12, 0.97, RED, 3), 0.4, -y * 0.6, 6);
  }
}

export function paintPot(plot: Plot): void {
  const { lathe, rod } = modelOn(plot);
  const [paint, tin] = [paintOf(plot), 0xd8dce4];
  lathe([
    [0.8, 0, tin],
    [0.8, 0.25, tin],
    [0.8, 0.25, paint],
    [0.8, 0.8, paint],
    [0.8, 0.8, tin],
    [0.82, 1.1, tin],
    [0.68, 1.1, tin],
    [0.68, 0.95, paint],
    [0, 0.95, paint],
  ]);
  rod([0, 0, 0.9], [0.45, 0, 1.3], 0.12, tin);
  rod([0.45, 0, 1.3], [1.35, 0, 2.1], 0.08, BEECH);
}

export function spool(plot: Plot): void {
  const { lathe } = modelOn(plot);
  lathe(drum(0.9, 0, 0.2, BEECH));
  lathe(drum(0.72, 0.2, 1.6, paintOf(plot)));
  lathe([...drum(0.8, 1.6, 1.8, BEECH).slice(0, 3), [0.22, 1.8, BEECH], [0.2, 1.7, INK], [0, 1.7, INK]]);
}

export function pencils(plot: Plot): void {
  for (const nth of [0, 1, 2]) {
    const { rod, prism } = modelOn(plot, plot.rng(8) * 6.3 + nth * 0.13);
    const [y, paint] = [(nth - 1) * 0.24, paintOf(plot, nth)];
    rod([-0.9, y, 0.06], [0.7, y, 0.06], 0.07, paint);
    prism(
      [
        [0.7, y - 0.07],
        [0.95, y],
        [0.7, y + 0.07],
      ],
      [
        [0, 0, BEECH],
        [0, 0.1, BEECH],
      ],
    );
    prism(
      [
        [0.86, y - 0.03],
        [0.97, y],
        [0.86, y + 0.03],
      ],
      [
        [0, 0, paint],
        [0, 0.11, paint],
      ],
    );
  }
}

export function ruler(plot: Plot): void {
  const { box } = modelOn(plot);
  box(0, 0, 1.9, 0.32, 0, 0.03, 0xffdf6e);
  for (let mark = 0; mark < 17; mark++)
    box(mark * 0.11 - 0.88, mark % 4 ? -0.12 : -0.08, 0.018, mark % 4 ? 0.08 : 0.16, 0.03, 0.035, INK);
}

export function cog(plot: Plot): void {
  const metal = pick([BRASS, 0xb8c0d0], plot.rng(5));
  for (const pair of [0, 1, 2, 3])
    modelOn(plot, plot.rng(8) + (pair * Math.PI) / 4).box(0, 0, 2, 0.34, 0, 0.16, metal);
  modelOn(plot).lathe([
    ...drum(0.76, 0, 0.2, metal).slice(0, 3),
    [0.3, 0.2, metal],
    [0.25, 0.18, 0x5a3820],
    [0, 0.18, 0x5a3820],
  ]);
}

export function button(plot: Plot): void {
  const { lathe } = modelOn(plot);
  const paint = blend(paintOf(plot), BEECH, 0.35);
  lathe(drum(1, 0, 0.25, paint));
  for (const x of [-0.25, 0.25])
    for (const y of [-0.25, 0.25]) lathe(drum(0.13, 0.25, 0.27, INK).slice(2), x, y, 4);
}

/** Its shade hangs one size ahead of its foot. */
export function deskLamp(plot: Plot, angle: number): void {
  const { lathe, rod } = modelOn(plot, angle);
  const paint = pick([RED, GREEN], plot.rng(5));
  lathe([
    [0.45, 0, INK],
    [0.44, 0.12, INK],
    [0.12, 0.24, BRASS],
    [0, 0.3, BRASS],
  ]);
  rod([0, 0, 0.2], [-0.45, 0, 1.3], 0.06, BRASS);
  rod([-0.45, 0, 1.3], [1, 0, 2.15], 0.06, BRASS);
  lathe(globe(0.12, 1.3, paint, 4), -0.45, 0, 6);
  lathe(
    [
      [0.66, 1.42, 0xfff0b8, 1],
      [0.62, 1.52, 0xfff0b8, 1],
      [0.62, 1.52, paint, 0.3],
      [0.46, 1.85, paint, 0.3],
      [0.2, 2, paint, 0.3],
      [0.18, 2.25, BRASS],
      [0, 2.28, BRASS],
    ],
    1,
    0,
  );
}
