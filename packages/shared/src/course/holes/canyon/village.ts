import type { HoleFile } from "../../format.ts";
import { mirrored, QUARTER } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** Four storeys. The ball drops from the end of each roof onto the next. */
export const VILLAGE: HoleFile = {
  ...CANYON_TEXT.village,

  par: 7,
  teamPars: [
    { players: 2, par: 5 },
    { players: 4, par: 4 },
    { players: 8, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [-50, -72],
  cup: [-140, 72],
  outline: mirrored("y", [
    [0, -96],
    [76, -96],
    [76, -48],
    [116, -48],
    [116, 0],
    [156, 0],
    [156, 48],
    [196, 48],
    [196, 96],
    [0, 96],
  ]),
  terraces: [
    { shape: box(-160, 0, 160, 48), height: 7 },
    { shape: box(-120, -48, 120, 0), height: 14 },
    { shape: box(-80, -100, 80, -48), height: 21 },
  ],
  walls: [
    {
      points: [
        [-76, -49],
        [28, -49],
      ],
    },
    {
      points: [
        [116, -1],
        [-68, -1],
      ],
    },
    {
      points: [
        [-156, 47],
        [108, 47],
      ],
    },
    {
      points: [
        [28, -96, QUARTER],
        [75, -49],
      ],
    },
    {
      points: [
        [-68, -47, -QUARTER],
        [-115, -1],
      ],
    },
    {
      points: [
        [108, 1, QUARTER],
        [155, 47],
      ],
    },
    {
      points: [
        [76, -47, QUARTER],
        [28, -2],
      ],
      height: 11,
    },
    {
      points: [
        [-116, 1, -QUARTER],
        [-68, 46],
      ],
      height: 11,
    },
    {
      points: [
        [156, 49, QUARTER],
        [108, 96],
      ],
      height: 11,
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [76, -48],
        [116, -48],
        [116, 0],
        [28, 0, -QUARTER],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-116, 0, -QUARTER],
        [-68, 48],
        [-156, 48],
        [-156, 0],
      ],
    },
    {
      kind: "sand",
      shape: [
        [156, 48],
        [196, 48],
        [196, 96],
        [108, 96, -QUARTER],
      ],
    },
    {
      kind: "water",
      shape: [
        [-196, 48],
        [-172, 48, 0.3],
        [-172, 96],
        [-196, 96],
      ],
    },
  ],
  boosts: [
    { at: [-14, -24], degrees: 180, width: 38, push: 0.15 },
    { at: [-10, 24], degrees: 0, width: 38, push: 0.25 },
  ],
  plates: [{ id: "wind", at: [177, 74], radius: 12 }],
  fans: [{ at: [138, 76], degrees: 180, length: 130, width: 40, plates: ["wind"] }],
};
