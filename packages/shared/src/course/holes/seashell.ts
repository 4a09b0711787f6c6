import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Sand. No straight line on the green reaches the cup. */
export const SEASHELL: HoleFile = {
  ...HOLE_TEXT.seashell,
  par: 2,
  tee: [0, 62],
  cup: [30, -56],
  outline: mirrored("y", [
    [0, 80],
    [-32, 80],
    [-22, 54],
    [-88, -15, 0.5],
    [-70, -58, 0.5],
    [-26, -84, 0.22],
    [0, -96],
  ]),
  surfaces: [
    {
      kind: "sand",
      shape: [
        [12, -8, 0.7],
        [50, -30, 0.9],
        [56, -2, -0.2],
        [30, 14, 0.6],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-62, -24, 0.4],
        [-34, -62, 1],
        [-18, -44, -0.2],
        [-36, -8, 0.9],
      ],
    },
  ],
};
