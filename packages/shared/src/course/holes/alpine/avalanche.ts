import type { HoleFile } from "../../format.ts";
import { box, rounded } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

/** The finale: off the summit among the snowballs, through a drift, up and over the ridge and across the crevasse. */
export const AVALANCHE: HoleFile = {
  ...ALPINE_TEXT.avalanche,
  par: 7,
  teamPars: [
    { players: 2, par: 4 },
    { players: 8, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [-160, -138],
  cup: [222, 76],
  outline: rounded([
    [-262, 124, 20],
    [-226, 10, 30],
    [-214, -30, 30],
    [-160, -190, 14],
    [-72, -52, 4],
    [14, -136, 24],
    [96, -8, 4],
    [176, -76, 14],
    [246, 30, 30],
    [290, 124, 20],
  ]),
  terraces: [
    { shape: box(-280, -200, 120, 170), height: 6 },
    {
      shape: [
        [-280, -200],
        [-74, -200],
        [-76, 0],
        [-120, -14],
        [-160, 6],
        [-200, -12],
        [-280, 6],
      ],
      height: 12,
    },
    {
      shape: [
        [-280, -200],
        [-90, -200],
        [-90, -84],
        [-130, -100],
        [-160, -84],
        [-186, -100],
        [-280, -84],
      ],
      height: 18,
    },
  ],
  walls: [
    {
      points: [
        [-72, -52, -0.12],
        [-84, 56],
      ],
      height: 16,
    },
    {
      points: [
        [10, 124],
        [10, -36],
      ],
    },
    {
      points: [
        [96, -8],
        [90, 52],
      ],
    },
    {
      points: [
        [176, -70],
        [244, 30],
        [282, 112],
      ],
      height: 14,
    },
  ],
  orbiters: [
    { kind: "centred", at: [-150, -48], radius: 22, size: 7, degreesPerTick: 1.6 },
    { kind: "centred", at: [-172, 46], radius: 28, size: 11, degreesPerTick: -1.3 },
    { kind: "centred", parent: 1, radius: 18, size: 4, degreesPerTick: 3 },
  ],
  bricks: [{ from: [-84, 58], to: [-84, 122], count: 4 }],
  surfaces: [
    {
      kind: "ice",
      shape: [
        [-40, -90],
        [14, -140],
        [60, -74],
        [34, -60],
        [12, -76],
        [-14, -58],
      ],
    },
    {
      kind: "ice",
      shape: [
        [-200, -112],
        [-160, -200],
        [-110, -116],
        [-136, -124],
        [-160, -112],
        [-180, -124],
      ],
    },
    {
      kind: "ice",
      shape: [
        [150, -56],
        [176, -80],
        [210, -26],
        [190, -18],
        [172, -32],
        [152, -20],
      ],
    },
  ],
  gaps: [
    {
      shape: [
        [122, -40],
        [146, -60],
        [142, 20],
        [148, 70],
        [144, 130],
        [120, 130],
        [120, 40],
      ],
    },
  ],
  jumps: [{ at: [105, 89], degrees: 0, width: 68, rise: 6 }],
  plates: [
    { id: "foot", at: [-252, 10], radius: 12 },
    { id: "wind", at: [-66, -100], radius: 12 },
    { id: "leap", at: [104, -58], radius: 12 },
  ],
  fans: [
    { at: [-250, 94], degrees: 0, length: 160, width: 52, plates: ["foot"] },
    { at: [-30, 124], degrees: -90, length: 150, width: 60, plates: ["wind"] },
    { at: [12, 92], degrees: 0, length: 110, width: 56, push: 0.08, plates: ["leap"] },
  ],
};
