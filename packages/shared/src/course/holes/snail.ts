import type { HoleFile } from "../format.ts";
import { QUARTER } from "./drawing.ts";

/** Boost strips, which carry the ball most of the way round the shell. */
export const SNAIL: HoleFile = {
  name: "Racing Snail",
  hint: "Ride the arrows round the shell. If the ball flags, push it on to the next.",
  par: 2,
  tee: [-70, 44],
  cup: [14, 2],
  outline: [
    [-80, 0, 1],
    [80, 0, QUARTER],
    [16, 64],
    [-104, 64, 1],
    [-104, 26, -QUARTER],
  ],
  walls: [
    {
      points: [
        [16, 64, QUARTER],
        [-48, 0, 1],
        [48, 0, 1],
        [-16, 0],
      ],
    },
  ],
  boosts: [
    { at: [-47, -47], degrees: -45, width: 20 },
    { at: [47, -47], degrees: 45, width: 20 },
    { at: [51, 35], degrees: 135, width: 20 },
    { at: [-33, 12], degrees: -102, width: 18, length: 24 },
  ],
};
