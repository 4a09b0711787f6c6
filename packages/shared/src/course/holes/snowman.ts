import type { HoleFile } from "../format.ts";
import { circle, mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Ice. The ball runs two and a half times as far, and so does every touch. */
export const SNOWMAN: HoleFile = {
  ...HOLE_TEXT.snowman,
  par: 2,
  tee: [0, 88],
  cup: [0, -82],
  outline: mirrored("y", [
    [0, 108, 0.72],
    [-30, 16, 0.55],
    [-22, -54, 0.72],
    [0, -106],
  ]),
  surfaces: [
    {
      kind: "ice",
      shape: mirrored("y", [
        [0, 108, 0.72],
        [-30, 16, 0.55],
        [-22, -54, -0.1],
        [0, -50],
      ]),
    },
  ],
  walls: [
    { points: circle(0, -24, 3), closed: true },
    { points: circle(0, 2, 3), closed: true },
  ],
};
