import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";

/** Putts and pucks. The cup is 12 cm beyond a full putt, so only a push makes an ace. */
export const GOLDFISH: HoleFile = {
  name: "Goldfish",
  hint: "A full putt stops just short. Swing a puck into the rolling ball to push it home.",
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
