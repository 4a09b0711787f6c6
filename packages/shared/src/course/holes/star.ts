import type { HoleFile } from "../format.ts";
import { QUARTER } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** The finale: a boost, the cube, a gate and a crater, with a job for everyone in one stroke. */
export const STAR: HoleFile = {
  ...HOLE_TEXT.star,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-96, 70],
  cup: [40, -34],
  outline: [
    [-108, 54],
    [6, 54, -QUARTER],
    [22, 38],
    [22, 12],
    [-8, 28],
    [0, -20],
    [-34, -54],
    [14, -60],
    [40, -104],
    [66, -60],
    [114, -54],
    [80, -20],
    [88, 28],
    [58, 12],
    [66, 78, QUARTER],
    [46, 98],
    [-108, 86, 1],
  ],
  surfaces: [
    {
      kind: "water",
      shape: [
        [64, 62],
        [66, 78, QUARTER],
        [46, 98],
        [26, 96],
      ],
    },
  ],
  slopes: [
    { kind: "hill", at: [40, -34], radius: 36, height: 5 },
    { kind: "hill", at: [40, -34], radius: 13, height: -2 },
  ],
  bumpers: [
    { at: [40, -80], radius: 5 },
    { at: [86, -46], radius: 5 },
  ],
  boosts: [
    { at: [-30, 71], degrees: 0, width: 24 },
    { at: [41, 32], degrees: -90, length: 24, width: 28, push: 0.1 },
  ],
  plates: [{ id: "point", at: [-4, -44], radius: 10, holdTicks: 120 }],
  gates: [{ from: [22, 12], to: [58, 12], plates: ["point"] }],
  cube: {
    at: [46, 76],
    size: 22,
    zone: [
      [34, 64],
      [50, 82],
    ],
  },
  orbiters: [{ kind: "centred", at: [40, -34], radius: 24, size: 5, degreesPerTick: 2 }],
};
