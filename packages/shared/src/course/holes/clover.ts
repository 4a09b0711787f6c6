import type { HoleFile } from "../format.ts";
import { HOLE_TEXT } from "./text.ts";

/** Slopes: a hill to get round, two dips to stay out of, and a bowl that gathers the ball. */
export const CLOVER: HoleFile = {
  ...HOLE_TEXT.clover,
  par: 2,
  tee: [-68, 0],
  cup: [62, -12],
  outline: [
    [-36, -36, 1.4],
    [36, -36, 1.4],
    [36, 36, 1.4],
    [-36, 36, 1.4],
  ],
  slopes: [
    { kind: "hill", at: [-6, 4], radius: 38, height: 7 },
    { kind: "hill", at: [0, -60], radius: 26, height: -3.5 },
    { kind: "hill", at: [0, 60], radius: 26, height: -3.5 },
    { kind: "hill", at: [62, -12], radius: 18, height: -1.5 },
  ],
};
