import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Orbiters: a moon round a planet round a point, and another about a drifting centre. */
export const CRESCENT: HoleFile = {
  ...HOLE_TEXT.crescent,
  par: 2,
  tee: [-68, 0],
  cup: [68, -8],
  outline: mirrored("y", [
    [0, 78, 0.6],
    [-80, -52, 0.8],
    [-70, -52, -0.36],
    [0, 6],
  ]),
  orbiters: [
    { kind: "centred", at: [-20, 38], radius: 13, size: 7, degreesPerTick: 1.5 },
    { kind: "centred", parent: 0, radius: 15, size: 3, degreesPerTick: -4 },
    {
      kind: "centred",
      at: [24, 52],
      shuttle: { to: [40, 22], ticks: 360 },
      radius: 12,
      size: 4,
      degreesPerTick: 3,
    },
  ],
};
