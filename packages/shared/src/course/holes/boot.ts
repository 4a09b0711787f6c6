import type { HoleFile } from "../format.ts";
import { HOLE_TEXT } from "./text.ts";

/** The cube, in a corner whose sand deadens any other bank. */
export const BOOT: HoleFile = {
  ...HOLE_TEXT.boot,
  par: 2,
  tee: [-34, -34],
  cup: [34, 26],
  outline: [
    [-64, -72, -0.15],
    [-6, -72],
    [-12, -6, -0.35],
    [6, 6, 0.08],
    [56, 10, 0.9],
    [56, 54],
    [-18, 50],
    [-20, 60],
    [-66, 60, 0.1],
    [-60, 0],
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-61, 18],
        [-18, 50],
        [-20, 60],
        [-66, 60, 0.07],
      ],
    },
  ],
  cube: {
    at: [-42, 36],
    size: 22,
    zone: [
      [-46, 20],
      [-28, 40],
    ],
  },
};
