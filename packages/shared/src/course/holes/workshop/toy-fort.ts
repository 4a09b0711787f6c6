import type { HoleFile } from "../../format.ts";
import { box } from "../lanes.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Round the ramparts, with a magnet to swing the ball through each tower, and down through the gate. */
export const TOY_FORT: HoleFile = {
  ...WORKSHOP_TEXT.toyFort,
  par: 7,
  teamPars: [
    { players: 2, par: 6 },
    { players: 4, par: 4 },
    { players: 8, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [-128, 92],
  cup: [0, -18],
  outline: [
    [-92, -104],
    [-60, -104],
    [-60, -118],
    [-36, -118],
    [-36, -104],
    [-12, -104],
    [-12, -118],
    [12, -118],
    [12, -104],
    [36, -104],
    [36, -118],
    [60, -118],
    [60, -104],
    [92, -104, 1.5],
    [146, -50],
    [146, 50, 1.5],
    [92, 104],
    [-92, 104, 1.5],
    [-146, 50],
    [-146, -50, 1.5],
  ],
  terraces: [
    { shape: box(-210, -160, 210, 160), height: 9 },
    { shape: box(-94, -52, 94, 52), height: 0 },
  ],
  walls: [
    {
      points: [
        [-30, 104],
        [-30, 52],
        [-94, 52],
        [-94, -52],
        [94, -52],
        [94, 52],
        [30, 52],
      ],
    },
  ],
  surfaces: [
    { kind: "sand", shape: box(-94, -52, -56, 52) },
    { kind: "sand", shape: box(56, -52, 94, 52) },
  ],
  bricks: [{ from: [-56, 12], to: [56, 12], count: 7 }],
  plates: [
    { id: "west", at: [-168, -14], radius: 12 },
    { id: "north", at: [168, -18], radius: 12 },
    { id: "east", at: [168, 18], radius: 12 },
  ],
  magnets: [
    { at: [-96, -72], radius: 50, plates: ["west"] },
    { at: [114, -54], radius: 50, plates: ["north"] },
    { at: [96, 72], radius: 50, plates: ["east"] },
  ],
};
