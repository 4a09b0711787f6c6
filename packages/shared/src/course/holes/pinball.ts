import type { HoleFile } from "../format.ts";
import { QUARTER } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Bumpers, on a table that tilts towards the cup and the sand beside it. */
export const PINBALL: HoleFile = {
  ...HOLE_TEXT.pinball,
  par: 2,
  tee: [55, 66],
  cup: [-10, 70],
  outline: [
    [-65, -40, 1],
    [65, -40],
    [65, 84],
    [-45, 84, QUARTER],
    [-65, 64],
  ],
  walls: [
    {
      points: [
        [45, 84],
        [45, -36],
      ],
    },
    {
      points: [
        [-65, -40, -0.25],
        [-44, -8],
      ],
    },
    {
      points: [
        [-48, 26],
        [-26, 42],
      ],
    },
    {
      points: [
        [28, 26],
        [6, 42],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-65, 50],
        [-38, 50],
        [-38, 84],
        [-45, 84, QUARTER],
        [-65, 64],
      ],
    },
    {
      kind: "sand",
      shape: [
        [18, 50],
        [45, 50],
        [45, 84],
        [18, 84],
      ],
    },
  ],
  slopes: [{ kind: "ramp", from: [0, 70], to: [0, -140], rise: 22 }],
  bumpers: [
    { at: [-26, -52], radius: 8 },
    { at: [16, -44], radius: 8 },
    { at: [-8, -6], radius: 8 },
    { at: [-10, 54], radius: 3 },
  ],
  boosts: [{ at: [55, -4], degrees: -90, length: 70, width: 16, push: 0.12 }],
};
