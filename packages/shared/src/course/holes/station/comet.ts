import type { HoleFile } from "../../format.ts";
import { mirrored } from "../drawing.ts";
import { STATION_TEXT } from "./text.ts";

/** The first loop. A putt from the tee is too slow for it without a push. */
export const COMET: HoleFile = {
  ...STATION_TEXT.comet,

  par: 4,
  teamPars: [
    { players: 2, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-140, 0],
  cup: [132, -26],
  outline: mirrored("x", [
    [176, 0, 0.8],
    [62, 16],
    [52, 16],
    [12, 16, -0.03],
    [-150, 74],
    [-112, 36],
    [-190, 34],
    [-152, 14],
    [-200, 0],
  ]),
  surfaces: [
    {
      kind: "ice",
      shape: [
        [-124, -80],
        [-14, -40],
        [-14, 40],
        [-124, 80],
      ],
    },
  ],
  loops: [{ at: [32, 0], degrees: 0, speed: 1.6, width: 32 }],
  bumpers: [
    { at: [104, 32], radius: 8 },
    { at: [148, 22], radius: 5 },
  ],
};
