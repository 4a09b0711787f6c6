import type { HoleFile } from "../format.ts";
import { HOLE_TEXT } from "./text.ts";

/** Open edges. */
export const LIGHTNING: HoleFile = {
  ...HOLE_TEXT.lightning,
  par: 3,
  tee: [-132, -42],
  cup: [104, 34],
  outline: [
    [-150, -64],
    [-112, -64],
    [-14, -62],
    [-28, -32],
    [68, -26],
    [54, 4],
    [92, 10],
    [152, 46],
    [84, 56],
    [-14, 42],
    [-2, 14],
    [-96, 8],
    [-82, -18],
    [-112, -20],
    [-150, -20],
  ],
  openEdges: [1, 2, 3, 4, 5, 8, 9, 10, 11, 12],
};
