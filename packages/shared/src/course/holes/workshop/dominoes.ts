import type { HoleFile } from "../../format.ts";
import { box, rounded } from "../lanes.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Three tiles, each lower than the last. A ball that is not turned in the air sticks to the wall. */
export const DOMINOES: HoleFile = {
  ...WORKSHOP_TEXT.dominoes,
  par: 3,
  teamPars: [{ players: 4, par: 2 }],
  tee: [-108, -62],
  cup: [-24, 98],
  extraCups: [{ at: [76, 98] }],
  outline: rounded([
    [-166, -96, 8],
    [60, -96, 8],
    [60, 64],
    [100, 64, 8],
    [100, 132, 8],
    [-48, 132, 8],
    [-48, 64, 8],
    [-8, 64],
    [-8, -28],
    [-166, -28, 8],
  ]),
  terraces: [
    { shape: box(-20, -110, 80, 42), height: 3 },
    { shape: box(-180, -110, -30, -10), height: 9 },
  ],
  gaps: [{ shape: box(-30, -100, -8, -24) }, { shape: box(-12, 42, 64, 64) }],
  jumps: [
    { at: [-40, -62], degrees: 0, length: 20, width: 68, rise: 3 },
    { at: [26, 32], degrees: 90, length: 20, width: 68, rise: 3 },
  ],
  boosts: [{ at: [26, 10], degrees: 90, length: 24, width: 64, push: 0.1 }],
  walls: [
    {
      points: [
        [-4, -96],
        [60, -96],
        [60, -34],
      ],
      height: 14,
      material: "sticky",
    },
    {
      points: [
        [-40, 132],
        [92, 132],
      ],
      height: 12,
    },
  ],
  surfaces: [box(-100, -100, -96, -20), box(-6, -29, 64, -25), box(24, 60, 28, 140)].map((shape) => ({
    kind: "ice",
    shape,
  })),
  bumpers: [
    [-150, -80],
    [-134, -62],
    [-150, -44],
    [-78, -85],
    [-78, -39],
  ].map(([x = 0, y = 0]) => ({ at: [x, y], radius: 4 })),
};
