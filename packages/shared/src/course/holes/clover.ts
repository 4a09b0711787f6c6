import type { HoleFile } from "../format.ts";

/** Slopes: a hill to get round, two dips to stay out of, and a bowl that gathers the ball. */
export const CLOVER: HoleFile = {
  name: "Lucky Clover",
  hint: "The hill throws the ball aside. Nudge it back, and the bowl does the rest.",
  par: 2,
  tee: [-68, 0],
  cup: [64, 10],
  outline: [
    [-36, -36, 1.4],
    [36, -36, 1.4],
    [36, 36, 1.4],
    [-36, 36, 1.4],
  ],
  slopes: [
    { kind: "hill", at: [-6, -2], radius: 40, height: 7 },
    { kind: "hill", at: [0, -58], radius: 28, height: -4 },
    { kind: "hill", at: [0, 58], radius: 28, height: -4 },
    { kind: "hill", at: [64, 10], radius: 18, height: -1.5 },
  ],
};
