import type { HoleFile } from "../../format.ts";
import { QUARTER } from "../drawing.ts";
import { CANYON_TEXT } from "./text.ts";

/** Three cups. Spines guard the top one, and a flipper bats the ball into each arm. */
export const SAGUARO: HoleFile = {
  ...CANYON_TEXT.saguaro,

  par: 4,
  teamPars: [{ players: 2, par: 2 }],
  tee: [0, 108],
  cup: [0, -128],
  extraCups: [{ at: [-98, -52] }, { at: [98, -92] }],
  outline: [
    [-26, -132, 1],
    [26, -132],
    [26, -28],
    [58, -28, -QUARTER],
    [76, -46],
    [76, -96, 1],
    [120, -96],
    [120, -46, QUARTER],
    [58, 16],
    [26, 16],
    [26, 88],
    [52, 88, 0.3],
    [74, 128],
    [-74, 128, 0.3],
    [-52, 88],
    [-26, 88],
    [-26, 62],
    [-58, 62, QUARTER],
    [-120, 0],
    [-120, -56, 1],
    [-76, -56],
    [-76, 0, -QUARTER],
    [-58, 18],
    [-26, 18],
  ],
  walls: [
    {
      points: [
        [-26, -44],
        [4, -54],
      ],
      material: "sticky",
    },
    {
      points: [
        [26, -82],
        [-4, -92],
      ],
      material: "sticky",
    },
    {
      points: [
        [-120, -14],
        [-106, -20],
      ],
      material: "sticky",
    },
    {
      points: [
        [120, -54],
        [106, -60],
      ],
      material: "sticky",
    },
  ],
  plates: [
    { id: "left", at: [-46, 108], radius: 11 },
    { id: "right", at: [46, 108], radius: 11 },
  ],
  flippers: [
    { at: [23, 66], degrees: -90, length: 48, swingDegrees: -45, plates: ["left"] },
    { at: [-23, 16], degrees: -90, length: 48, swingDegrees: 45, plates: ["right"] },
  ],
};
