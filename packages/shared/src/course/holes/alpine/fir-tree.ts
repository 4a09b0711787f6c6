import type { HoleFile } from "../../format.ts";
import { mirrored } from "../drawing.ts";
import { box } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

/** Down the branches from side to side, with a flipper under each drop. */
export const FIR_TREE: HoleFile = {
  ...ALPINE_TEXT.firTree,
  par: 8,
  teamPars: [
    { players: 2, par: 6 },
    { players: 8, par: 4 },
    { players: 16, par: 3 },
  ],
  tee: [0, -150],
  cup: [0, 128],
  outline: mirrored("y", [
    [0, -190],
    [104, -104],
    [72, -104],
    [162, -38],
    [128, -38],
    [214, 28],
    [182, 28],
    [250, 94],
    [30, 94],
    [30, 152],
    [0, 152],
  ]),
  terraces: [
    { shape: box(-260, -200, 260, 28), height: 3 },
    { shape: box(-260, -200, 260, -38), height: 6 },
    { shape: box(-260, -200, 260, -104), height: 9 },
  ],
  walls: [
    {
      points: [
        [-72, -104],
        [24, -104],
      ],
    },
    {
      points: [
        [-80, -38],
        [128, -38],
      ],
    },
    {
      points: [
        [-182, 28],
        [134, 28],
      ],
    },
  ],
  bumpers: [
    { at: [-52, -122], radius: 5 },
    { at: [-104, -62] },
    { at: [60, 10] },
    { at: [-30, -20] },
    { at: [200, 78] },
    { at: [112, -54] },
    { at: [-168, 12] },
    { at: [-70, 60] },
    { at: [-160, 70] },
  ],
  plates: [
    { id: "top", at: [132, -92], radius: 12 },
    { id: "middle", at: [-188, -26], radius: 12 },
    { id: "low", at: [240, 40], radius: 12 },
  ],
  flippers: [
    { at: [76, -97], degrees: 65, length: 50, plates: ["top"] },
    { at: [-132, -31], degrees: 115, length: 50, swingDegrees: -60, plates: ["middle"] },
    { at: [186, 35], degrees: 65, length: 50, plates: ["low"] },
  ],
};
