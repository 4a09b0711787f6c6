import type { Corner } from "../../../geometry/shapes.ts";
import type { HoleFile } from "../../format.ts";
import { box } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

/** An icy run down to a jump over the lake. A fan on each bank steers the ball in the air. */
export const SKI_JUMP: HoleFile = {
  ...ALPINE_TEXT.skiJump,
  par: 2,
  tee: [-172, 0],
  cup: [160, -56],
  outline: [
    [-182, -20],
    [-78, -20],
    [-60, -46],
    [62, -54, 0.6],
    [222, 0, 0.6],
    [62, 54],
    [-60, 46],
    [-78, 20],
    [-182, 20, 1],
  ],
  terraces: [{ shape: box(-215, -30, -78, 30), height: 16 }],
  slopes: [{ kind: "ramp", from: [-112, 0], to: [-160, 0], rise: 9 }],
  jumps: [{ at: [-93, 0], degrees: 0, width: 40, rise: 7 }],
  surfaces: [
    { kind: "ice", shape: box(-158, -22, -108, 22) },
    {
      kind: "water",
      shape: [
        [-78, -60],
        [-14, -60, 0.2],
        [-14, 60],
        [-78, 60],
      ],
    },
    {
      kind: "sand",
      shape: [
        [124, -38, 0.45],
        [124, 66, -0.15],
      ],
    },
    ...[20, 50, 80].map((x) => ({
      kind: "ice" as const,
      shape: [
        [x, -70, 0.2],
        [x, 70],
        [x - 5, 70, -0.2],
        [x - 5, -70],
      ] as Corner[],
    })),
  ],
  plates: [
    { id: "left", at: [-20, -70], radius: 11 },
    { id: "right", at: [-20, 70], radius: 11 },
  ],
  fans: [
    { at: [-46, -47], degrees: 90, length: 94, width: 30, push: 0.03, plates: ["left"] },
    { at: [30, 52], degrees: -90, length: 104, width: 50, push: 0.04, plates: ["right"] },
  ],
};
