import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Water, where the rail to bank off would be: only a puck gets the ball round the corner in one. */
export const BOOMERANG: HoleFile = {
  ...HOLE_TEXT.boomerang,
  par: 2,
  tee: [-58, 18],
  cup: [48, 8],
  outline: mirrored("y", [
    [0, -2, -0.08],
    [-68, 44, 0.9],
    [-90, 14, 0.05],
    [-28, -50, 0.15],
    [0, -59],
  ]),
  surfaces: [
    {
      kind: "water",
      shape: mirrored("y", [
        [0, -42, -0.12],
        [-32, -31, -0.02],
        [-90, 14, 0.05],
        [-28, -50, 0.15],
        [0, -59],
      ]),
    },
  ],
};
