import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Tunnels. The ears are walled off, and the eye that is easier to reach leads the long way. */
export const RABBIT: HoleFile = {
  ...HOLE_TEXT.rabbit,
  par: 2,
  tee: [14, 74],
  cup: [44, -68],
  outline: mirrored("y", [
    [0, 94, 0.6],
    [-40, -4, 0.25],
    [-54, -104, 0.4],
    [-30, -104, 0.2],
    [-8, -16],
    [0, -16],
  ]),
  walls: [
    {
      points: [
        [-40, -4],
        [-8, -16],
      ],
    },
    {
      points: [
        [8, -16],
        [40, -4],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-14, 42, 0.2],
        [8, 42],
        [-3, 56],
      ],
    },
  ],
  slopes: [
    { kind: "hill", at: [-24, 22], radius: 18, height: -2.5 },
    { kind: "hill", at: [24, 22], radius: 18, height: -2.5 },
    { kind: "hill", at: [-42, -84], radius: 16, height: -2 },
  ],
  tunnels: [
    { from: [-24, 22], to: [24, -24], degrees: -84 },
    { from: [24, 22], to: [-27, -22], degrees: -98 },
    { from: [-42, -84], to: [42, -100], degrees: 112 },
  ],
};
