import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";

/** Water, where the rail to bank off would be: only a puck gets the ball round the corner in one. */
export const BOOMERANG: HoleFile = {
  name: "Boomerang",
  hint: "There is water on the bend. Meet the ball at the corner and knock it round.",
  par: 2,
  tee: [-66, 20],
  cup: [58, 14],
  outline: mirrored("y", [
    [0, 6, -0.08],
    [-74, 42, 0.9],
    [-92, 10, 0.04],
    [-30, -42, 0.15],
    [0, -50],
  ]),
  surfaces: [
    {
      kind: "water",
      shape: mirrored("y", [
        [0, -34, -0.12],
        [-34, -24, -0.04],
        [-92, 10, 0.04],
        [-30, -42, 0.15],
        [0, -50],
      ]),
    },
  ],
};
