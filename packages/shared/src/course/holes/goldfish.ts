import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Putts and pucks. The cup is 12 cm beyond a full putt, so only a push makes an ace. */
export const GOLDFISH: HoleFile = {
  ...HOLE_TEXT.goldfish,
  par: 2,
  tee: [-78, 0],
  cup: [80, -6],
  outline: mirrored("x", [
    [-96, 0, -0.1],
    [-108, -34, 0.12],
    [-56, -15, 0.44],
    [114, 0],
  ]),
};
