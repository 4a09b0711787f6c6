import type { HoleFile } from "../../format.ts";
import { mirrored } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** The first jump. A lone putt clears the chasm, and it takes a push to reach the cup. */
export const ARROW: HoleFile = {
  ...CANYON_TEXT.arrow,

  par: 3,
  teamPars: [{ players: 8, par: 2 }],
  tee: [-116, 0],
  cup: [128, 0],
  outline: mirrored("x", [
    [176, 0, 0.06],
    [40, 70],
    [54, 27],
    [-88, 27],
    [-112, 52],
    [-178, 52],
    [-154, 0],
  ]),
  terraces: [{ shape: box(-190, -60, -44, 60), height: 6 }],
  jumps: [{ at: [-59, 0], degrees: 0, width: 54, rise: 6 }],
  gaps: [
    {
      shape: [
        [-44, -30],
        [-10, -30],
        [-16, -8],
        [-8, 6],
        [-14, 30],
        [-44, 30],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [40, -70],
        [96, -48, 0.3],
        [54, -32],
      ],
    },
    {
      kind: "sand",
      shape: [
        [54, 32, 0.3],
        [96, 48],
        [40, 70],
      ],
    },
  ],
};
