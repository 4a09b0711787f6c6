import type { HoleFile } from "../format.ts";

/** Curved rails. */
export const HORSESHOE: HoleFile = {
  name: "Horseshoe",
  hint: "Rails bounce the ball, and curved ones carry it round. Push it on down the far side.",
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
