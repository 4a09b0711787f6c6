import type { HoleFile } from "../format.ts";
import { QUARTER } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Boost strips. They carry any putt to the middle, where a puck can tip it off the rail and into the bowl. */
export const SNAIL: HoleFile = {
  ...HOLE_TEXT.snail,
  par: 2,
  tee: [-70, 44],
  cup: [18, 2],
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
    { at: [54, 36], degrees: 133, width: 20 },
    { at: [-29, 26], degrees: -120, width: 20, length: 26 },
    { at: [0, -37], degrees: 0, width: 16, length: 24, push: 0.3 },
  ],
  slopes: [{ kind: "hill", at: [18, 2], radius: 26, height: -2.5 }],
};
