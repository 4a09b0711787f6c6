import type { HoleFile } from "../format.ts";

/** Open edges. */
export const LIGHTNING: HoleFile = {
  name: "Lightning",
  hint: "No rails on the bolt. Your pucks are all that keeps the ball from falling.",
  par: 3,
  tee: [-92, -22],
  cup: [84, 26],
  outline: [
    [-112, -44],
    [-66, -46],
    [8, -42],
    [2, -10],
    [62, 2],
    [124, 34],
    [60, 46],
    [-32, 30],
    [-24, -2],
    [-70, 0],
    [-112, 2],
  ],
  openEdges: [1, 2, 3, 6, 7, 8],
};
