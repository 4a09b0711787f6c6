import type { HoleFile } from "../../format.ts";
import { QUARTER } from "../drawing.ts";
import { box, rounded } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

/** One ferry runs along the cable and one along the cabin. Each throws the ball on if it is driven. */
export const CABLE_CAR: HoleFile = {
  ...ALPINE_TEXT.cableCar,
  par: 5,
  teamPars: [
    { players: 2, par: 4 },
    { players: 4, par: 3 },
  ],
  tee: [-204, -166],
  cup: [-122, 66],
  outline: rounded([
    [-224, -188, 21],
    [150, -188, 21],
    [150, -144, 21],
    [24, -144],
    [24, -96],
    [60, -96],
    [72, -78],
    [128, -78, 36],
    [154, 30, 30],
    [134, 96, 36],
    [-140, 96, 26],
    [-154, 30, 20],
    [-128, -78, 36],
    [-72, -78],
    [-60, -96],
    [-24, -96],
    [-24, -144],
    [-224, -144, 21],
  ]),
  terraces: [{ shape: box(-240, -200, 170, -112), height: 6 }],
  walls: [
    {
      points: [
        [-16, -188, QUARTER],
        [24, -148],
        [24, -144],
      ],
    },
    {
      points: [
        [-152, 36],
        [98, 36],
      ],
    },
  ],
  surfaces: [
    { kind: "water", shape: box(-150, -200, -40, -130) },
    ...[-80, 0, 80].map((x) => ({ kind: "ice" as const, shape: box(x - 32, -54, x + 32, 10, 9) })),
    { kind: "water", shape: box(-50, 36, 50, 100) },
  ],
  plates: [
    { id: "cable", at: [-110, -120], radius: 12 },
    { id: "door", at: [-182, -20], radius: 12 },
    { id: "cabin", at: [182, 70], radius: 12 },
  ],
  ferries: [
    { from: [-130, -166], to: [-60, -166], size: 44, plates: ["cable"] },
    { from: [22, 66], to: [-22, 66], size: 60, speed: 1.8, plates: ["cabin"] },
  ],
  fans: [{ at: [-140, -14], degrees: 0, length: 230, width: 80, push: 0.04, plates: ["door"] }],
};
