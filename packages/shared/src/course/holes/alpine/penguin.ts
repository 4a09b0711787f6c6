import type { HoleFile } from "../../format.ts";
import { mirrored, QUARTER } from "../drawing.ts";
import { ALPINE_TEXT } from "./text.ts";

/** Its belly is a floe that tilts, with a fish to be steered round. Each eye is a cup. */
export const PENGUIN: HoleFile = {
  ...ALPINE_TEXT.penguin,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-56, 104],
  cup: [20, -120],
  extraCups: [{ at: [-20, -120] }],
  outline: mirrored("y", [
    [0, -156, QUARTER],
    [52, -104],
    [54, -82, 0.15],
    [132, 2, 0.6],
    [116, 16],
    [78, -14, 0.18],
    [66, 84],
    [86, 94, 0.7],
    [80, 122],
    [22, 122],
    [12, 106],
    [0, 106],
  ]),
  surfaces: [
    {
      kind: "ice",
      shape: [
        [0, -62, 0.72],
        [0, 88, 0.72],
      ],
    },
    {
      kind: "water",
      shape: [
        [-30, 6, 0.45],
        [14, 2],
        [30, -10],
        [30, 22],
        [14, 10, 0.45],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-16, -98],
        [16, -98],
        [0, -74],
      ],
    },
  ],
  plates: [{ id: "floe", at: [128, 74], radius: 20 }],
  tilts: [{ at: [0, 12], length: 108, width: 132, plates: ["floe"] }],
};
