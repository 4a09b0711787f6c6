import type { HoleFile } from "../../format.ts";
import { mirrored, QUARTER } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** The band is a river. The ferry creeps over by itself, or throws the ball on if a player times it. */
export const HAT: HoleFile = {
  ...CANYON_TEXT.hat,

  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-104, 42],
  cup: [32, -146],
  outline: mirrored("y", [
    [0, -172, 0.3],
    [60, -176, 0.12],
    [76, -78],
    [76, 8, -0.2],
    [150, -14, 0.9],
    [170, 22, 0.22],
    [0, 84],
  ]),
  walls: [
    {
      points: [
        [-76, 8],
        [-20, 8],
      ],
    },
    {
      points: [
        [76, 8],
        [20, 8],
        [20, 24, QUARTER],
        [-40, 84],
      ],
    },
  ],
  surfaces: [
    { kind: "water", shape: box(-76, -78, 76, 8) },
    {
      kind: "sand",
      shape: [
        [-52, -164, 0.3],
        [-12, -160, 0.3],
        [-26, -118, 0.5],
      ],
    },
  ],
  // The crease in the crown gathers a ball towards the cup.
  slopes: [
    {
      kind: "ramp",
      from: [0, 200],
      to: [0, 180],
      rise: -2,
      fade: 20,
      shape: [
        [14, -160, 0.5],
        [52, -158, 0.1],
        [40, -112, 0.6],
        [22, -114],
      ],
    },
  ],
  plates: [{ id: "ferry", at: [58, 42], radius: 13 }],
  oneWays: [{ at: [0, -86], degrees: -90, width: 150 }],
  ferries: [{ from: [0, -9], to: [0, -61], size: 38, plates: ["ferry"] }],
};
