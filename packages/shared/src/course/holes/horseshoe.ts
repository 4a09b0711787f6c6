import type { HoleFile } from "../format.ts";
import { HOLE_TEXT } from "./text.ts";

/** Curved rails. */
export const HORSESHOE: HoleFile = {
  ...HOLE_TEXT.horseshoe,
  par: 2,
  tee: [-38, 26],
  cup: [34, 22],
  outline: [
    [-50, 30],
    [-50, 0, 1],
    [50, 0],
    [50, 30, 1],
    [16, 30],
    [16, 0, -1],
    [-16, 0],
    [-16, 30, 1],
  ],
};
