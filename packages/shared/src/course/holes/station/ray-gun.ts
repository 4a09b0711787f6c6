import type { HoleFile } from "../../format.ts";
import { box } from "../lanes.ts";
import { STATION_TEXT } from "./text.ts";

/** A trigger, a charge and a shot across empty space at a target. */
export const RAY_GUN: HoleFile = {
  ...STATION_TEXT.rayGun,

  par: 4,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-172, 92],
  cup: [204, -52],
  outline: [
    [-180, -40, 0.25],
    [-150, -76],
    [-168, -112],
    [-112, -84, 0.2],
    [-52, -52],
    [-30, -52],
    [-30, -66, 1],
    [-14, -66],
    [-14, -52],
    [4, -52],
    [4, -62, 1],
    [20, -62],
    [20, -52],
    [62, -52],
    [78, -66],
    [94, -50],
    [108, -64],
    [124, -54, 0.7],
    [232, -30, 0.7],
    [124, -6],
    [108, 4],
    [94, -10],
    [78, 6],
    [62, -8],
    [20, -8],
    [20, 2, 1],
    [4, 2],
    [4, -8],
    [-14, -8],
    [-14, 6, 1],
    [-30, 6],
    [-30, -8],
    [-52, -8],
    [-62, 6, 0.6],
    [-126, 52],
    [-142, 116],
    [-204, 108],
  ],
  openEdges: [14, 15, 16, 19, 20, 21],
  terraces: [{ shape: box(-220, -120, 78, 130), height: 8 }],
  walls: [
    {
      points: [
        [-180, -2, 0.36],
        [-118, -52],
        [62, -52],
      ],
    },
    {
      points: [
        [-126, 52],
        [-120, 18, 0.36],
        [-92, -8],
        [62, -8],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-190, 0, 0.36],
        [-118, -52],
        [-40, -52],
        [-40, -120],
        [-190, -120],
      ],
    },
  ],
  plates: [
    { id: "trigger", at: [-94, 22], radius: 13 },
    { id: "charge", at: [-120, -68], radius: 11 },
    { id: "target", at: [178, 52], radius: 12 },
  ],
  gates: [{ from: [-76, -52], to: [-76, -8], plates: ["trigger"] }],
  fans: [{ at: [-128, -34], degrees: 0, length: 130, width: 40, push: 0.04, plates: ["charge"] }],
  boosts: [{ at: [28, -30], degrees: 0, width: 40, push: 0.3 }],
  jumps: [{ at: [63, -30], degrees: 0, width: 44, rise: 5 }],
  gaps: [{ shape: box(78, -70, 122, 10) }],
  magnets: [{ at: [182, -34], radius: 46, plates: ["target"] }],
};
