import type { Corner } from "../../../geometry/shapes.ts";
import type { HoleFile } from "../../format.ts";
import { QUARTER } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** From the right shoulder, round the feathers, to the tip of the tail. */
const WING: Corner[] = [
  [180, -66],
  [262, -104],
  [240, 46],
  [208, 30],
  [190, 72],
  [164, 46],
  [138, 76],
  [116, 48],
  [90, 72],
  [68, 46],
  [50, 70],
  [50, 96],
  [88, 172],
  [36, 160],
  [0, 186],
];

/** The finale: out along one wing, round the tail, along the other, and a leap into the eye. */
export const THUNDERBIRD: HoleFile = {
  ...CANYON_TEXT.thunderbird,

  par: 8,
  teamPars: [
    { players: 2, par: 6 },
    { players: 4, par: 5 },
    { players: 8, par: 4 },
    { players: 16, par: 3 },
  ],
  tee: [-92, -45],
  cup: [2, -104],
  outline: [
    [-42, -66],
    [-42, -104, 0.5],
    [22, -138, 0.25],
    [78, -96, -0.2],
    [38, -92],
    [42, -66],
    ...WING.slice(0, -1),
    ...WING.map(([x, y]): Corner => [0 - x, y]).reverse(),
  ],
  terraces: [{ shape: box(-270, -110, -44, -24), height: 8 }],
  walls: [
    {
      points: [
        [-180, -24, 0],
        [-42, -24, QUARTER],
        [0, 18],
        [0, 96],
      ],
    },
    {
      points: [
        [180, -24],
        [42, -24, -QUARTER],
        [0, 18],
      ],
    },
    {
      points: [
        [180, -66, 1],
        [180, 18],
        [72, 18, -QUARTER],
        [42, 48],
        [42, 96, 1],
        [-42, 96],
        [-42, 48, -QUARTER],
        [-72, 18],
        [-120, 18],
      ],
    },
    {
      points: [
        [-120, 18],
        [-180, 18, QUARTER],
        [-222, -23],
      ],
      height: 12,
    },
    {
      points: [
        [-222, -25, QUARTER],
        [-180, -66],
      ],
    },
    {
      points: [
        [20, -20, QUARTER],
        [-42, -66],
      ],
      height: 22,
    },
    {
      points: [
        [-45, -66],
        [-45, -24],
      ],
    },
  ],
  surfaces: [
    { kind: "sand", shape: box(-270, -110, 270, 190) },
    {
      kind: "green",
      shape: [
        [-180, -66],
        [-42, -66],
        [-42, -150],
        [38, -150],
        [38, -66],
        [180, -66, 1],
        [180, 18],
        [72, 18, -QUARTER],
        [42, 48],
        [42, 96, 1],
        [-42, 96],
        [-42, 48, -QUARTER],
        [-72, 18],
        [-180, 18, 1],
      ],
    },
    { kind: "water", shape: box(-112, -23, -76, 18) },
    { kind: "water", shape: box(76, -23, 150, 18) },
  ],
  plates: [
    { id: "wing", at: [-190, 44], radius: 11 },
    { id: "bridge", at: [-92, 40], radius: 11 },
    { id: "wind", at: [44, 140], radius: 11 },
    { id: "ferry", at: [138, 42], radius: 11 },
  ],
  drawbridges: [{ from: [-114, -3], to: [-74, -3], width: 40, plates: ["bridge"] }],
  slopes: [{ kind: "hill", at: [2, -104], radius: 26, height: -2 }],
  fans: [
    { at: [-214, -3], degrees: 0, length: 100, width: 38, push: 0.08, plates: ["wing"] },
    { at: [21, 134], degrees: -90, length: 100, width: 36, plates: ["wind"] },
  ],
  ferries: [{ from: [94, -3], to: [132, -3], size: 40, plates: ["ferry"] }],
  oneWays: [{ at: [156, -3], degrees: 0, width: 42 }],
  boosts: [{ at: [142, -45], degrees: 180, width: 36, push: 0.4 }],
  jumps: [{ at: [104, -45], degrees: 180, width: 42 }],
  gaps: [{ shape: box(52, -66, 89, -24) }],
};
