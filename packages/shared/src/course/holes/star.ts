import type { HoleFile } from "../format.ts";
import { QUARTER } from "./drawing.ts";

/** The finale: a boost, the cube, a gate and a crater, with a job for everyone in one stroke. */
export const STAR: HoleFile = {
  name: "Shooting Star",
  hint: "Down the tail, off the cube, through the gate and into the crater. Everyone has a job.",
  par: 3,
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
    { kind: "hill", at: [40, -34], radius: 16, height: -3 },
  ],
  bumpers: [
    { at: [40, -80], radius: 5 },
    { at: [-6, -46], radius: 4 },
    { at: [86, -46], radius: 4 },
  ],
  boosts: [{ at: [-16, 70], degrees: 0, width: 22 }],
  plates: [{ id: "point", at: [-56, 71], radius: 11, holdTicks: 120 }],
  gates: [{ from: [22, 12], to: [58, 12], plates: ["point"] }],
  cube: {
    at: [46, 76],
    size: 22,
    zone: [
      [34, 64],
      [50, 82],
    ],
  },
};
