import type { HoleFile } from "../../format.ts";
import { mirrored } from "../drawing.ts";
import { STATION_TEXT } from "./text.ts";

/** Once round the ring, with a fan for each of three players. */
export const RINGED_PLANET: HoleFile = {
  ...STATION_TEXT.ringedPlanet,

  par: 7,
  teamPars: [
    { players: 2, par: 4 },
    { players: 4, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-120, -46],
  cup: [-20, -62],
  outline: mirrored("y", [
    [0, -128, 0.256],
    [106, -70, 0.044],
    [179, -45, 0.649],
    [179, 45, 0.044],
    [106, 70, 0.256],
    [0, 128],
  ]),
  walls: [
    {
      points: [
        [106, 70, 0.123],
        [-106, 70],
      ],
    },
    {
      points: [
        [-106, -70],
        [-97, -33, -0.044],
        [-163, -10, -0.649],
        [-163, 10, -0.213],
        [163, 10, -0.649],
        [163, -10, -0.044],
        [97, -33],
      ],
    },
  ],
  gaps: [
    {
      shape: [
        [-122, -26],
        [-163, -10, -0.649],
        [-163, 10],
        [-122, 26, 0.1],
      ],
    },
    {
      shape: [
        [122, -26, 0.1],
        [122, 26],
        [163, 10, -0.649],
        [163, -10],
      ],
    },
  ],
  surfaces: [
    {
      kind: "sand",
      shape: [
        [-125, -22, -0.12],
        [125, -22],
        [125, 0, 0.16],
        [-125, 0],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-90, -106, -0.1],
        [90, -106],
        [60, -140],
        [-60, -140],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-106, 70, -0.123],
        [106, 70],
        [106, 140],
        [-106, 140],
      ],
    },
  ],
  // A storm, with the cup in its eye.
  slopes: [
    {
      kind: "ramp",
      from: [0, 200],
      to: [0, 180],
      rise: -2,
      fade: 20,
      shape: [
        [-54, -62, 0.55],
        [22, -62, 0.55],
      ],
    },
  ],
  plates: [
    { id: "west", at: [-196, 72], radius: 11 },
    { id: "south", at: [0, 104], radius: 11 },
    { id: "east", at: [196, 72], radius: 11 },
  ],
  fans: [
    { at: [-206, 18], degrees: 20, length: 90, width: 34, push: 0.035, plates: ["west"] },
    { at: [-10, 66], degrees: -7, length: 90, width: 34, push: 0.035, plates: ["south"] },
    { at: [206, -18], degrees: 200, length: 80, width: 34, push: 0.035, plates: ["east"] },
  ],
};
