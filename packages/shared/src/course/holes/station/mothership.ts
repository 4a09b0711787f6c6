import type { HoleFile } from "../../format.ts";
import { mirrored } from "../drawing.ts";
import { box } from "../lanes.ts";
import { STATION_TEXT } from "./text.ts";

/** The finale: two loops, two hatches, a fan, a tilting bow and a leap onto the bridge. */
export const MOTHERSHIP: HoleFile = {
  ...STATION_TEXT.mothership,

  par: 8,
  teamPars: [
    { players: 2, par: 4 },
    { players: 4, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [-196, -80],
  cup: [112, -30],
  outline: mirrored("x", [
    [246, 0, 0.14],
    [90, 100],
    [50, 100],
    [-76, 172],
    [-136, 172],
    [-104, 100],
    [-214, 100, 1],
    [-214, 60],
    [-184, 60],
    [-184, 24],
    [-214, 32],
    [-214, 0],
  ]),
  terraces: [{ shape: box(-240, -101, -166, -59), height: 6 }],
  walls: [
    {
      points: [
        [-104, -100],
        [90, -100, 1],
        [90, 100],
        [-120, 100, 1],
        [-120, -20],
      ],
    },
    {
      points: [
        [-184, -60],
        [-120, -60],
      ],
      height: 8,
    },
    {
      points: [
        [-120, -60],
        [90, -60, -0.32],
        [34, -20],
        [-120, -20],
      ],
      closed: true,
    },
    {
      points: [
        [90, 60],
        [-120, 60, 1],
        [-120, 20],
        [34, 20, -0.32],
      ],
      closed: true,
    },
    {
      points: [
        [90, -60, 1],
        [90, 60],
      ],
      height: 14,
    },
  ],
  surfaces: [
    { kind: "sand", shape: box(-240, -180, 250, 180) },
    {
      kind: "green",
      shape: [
        [-240, -100],
        [90, -100, 1],
        [90, 100],
        [-120, 100, 1],
        [-120, -20],
        [34, -20, 0.32],
        [90, -60],
        [-240, -60],
      ],
    },
  ],
  plates: [
    { id: "port hatch", at: [-92, -146], radius: 12 },
    { id: "fan", at: [-40, -120], radius: 12 },
    { id: "bow", at: [212, 0], radius: 18 },
    { id: "starboard hatch", at: [-92, 146], radius: 12 },
    { id: "bridge", at: [-10, 120], radius: 11 },
  ],
  gates: [
    { from: [-110, -100], to: [-110, -60], plates: ["port hatch"] },
    { from: [-104, 60], to: [-104, 100], plates: ["starboard hatch"] },
  ],
  fans: [{ at: [-84, -80], degrees: 0, length: 90, width: 38, push: 0.07, plates: ["fan"] }],
  loops: [
    { at: [28, -80], degrees: 0, speed: 1.9, width: 38 },
    { at: [-10, 80], degrees: 180, speed: 1.7, width: 38 },
  ],
  tilts: [{ at: [170, 0], degrees: 90, length: 100, width: 38, pull: 0.05, plates: ["bow"] }],
  boosts: [
    { at: [40, 80], degrees: 180, width: 34, push: 0.35 },
    { at: [-74, 0], degrees: 0, width: 36, push: 0.5 },
  ],
  jumps: [{ at: [-30, 0], degrees: 0, width: 40 }],
  gaps: [{ shape: box(-15, -20, 22, 20) }],
  magnets: [{ at: [96, -14], radius: 42, plates: ["bridge"] }],
};
