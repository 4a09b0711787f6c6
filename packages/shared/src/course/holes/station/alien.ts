import type { HoleFile } from "../../format.ts";
import { circle, mirrored } from "../drawing.ts";
import { STATION_TEXT } from "./text.ts";

/** The floor leans towards two flippers, which bat the ball back at the bricks. Each eye is a cup. */
export const ALIEN: HoleFile = {
  ...STATION_TEXT.alien,

  par: 4,
  teamPars: [
    { players: 2, par: 3 },
    { players: 4, par: 2 },
  ],
  tee: [0, 92],
  cup: [-48, -80],
  extraCups: [{ at: [48, -80] }],
  outline: mirrored("y", [
    [0, -128, 0.08],
    [48, -120],
    [64, -150, 2],
    [76, -144],
    [60, -114, 0.25],
    [110, -46],
    [128, -46],
    [140, -92, 1],
    [168, -84],
    [152, -16, 0.3],
    [132, -2],
    [110, -2],
    [110, 64, 0.5],
    [138, 100, 0.3],
    [88, 106],
    [80, 86],
    [44, 86, 0.2],
    [0, 112],
  ]),
  slopes: [{ kind: "ramp", from: [0, 76], to: [0, 8], rise: 4 }],
  walls: [
    {
      points: [
        [-110, 22],
        [-50, 60],
      ],
      material: "bouncy",
    },
    {
      points: [
        [110, 22],
        [50, 60],
      ],
      material: "bouncy",
    },
  ],
  bricks: [
    { from: [-109, -46], to: [109, -46], count: 9 },
    { from: [-109, 6], to: [109, 6], count: 5, hits: 2 },
  ],
  bumpers: [{ at: [0, -68], radius: 7 }],
  // A way round the second row, which comes out at just the speed for the left eye.
  tunnels: [{ from: [-140, -30], to: [0, -104], degrees: 153, speed: 1.3 }],
  surfaces: [-48, 48].map((x) => ({ kind: "ice", shape: circle(x, -80, 24) })),
  plates: [
    { id: "left", at: [-108, 84], radius: 13 },
    { id: "right", at: [108, 84], radius: 13 },
    { id: "fan", at: [132, -24], radius: 13 },
  ],
  flippers: [
    { at: [-48, 62], degrees: 22, length: 40, swingDegrees: -60, plates: ["left"] },
    { at: [48, 62], degrees: 158, length: 40, swingDegrees: 60, plates: ["right"] },
  ],
  fans: [{ at: [0, 112], degrees: -90, length: 64, width: 26, push: 0.08, plates: ["fan"] }],
};
