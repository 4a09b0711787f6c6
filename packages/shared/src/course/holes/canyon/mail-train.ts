import type { Corner } from "../../../geometry/shapes.ts";
import type { HoleFile } from "../../format.ts";
import { circle } from "../drawing.ts";
import { box } from "../lanes.ts";
import { CANYON_TEXT } from "./text.ts";

/** The back of each carriage, and of the coupling in front of it. */
const CARS = [-222, -108, 6];
const COUPLINGS = CARS.map((x) => x + 78);

/** Three drawbridges for couplings, each with its plate in a wheel. */
export const MAIL_TRAIN: HoleFile = {
  ...CANYON_TEXT.mailTrain,

  par: 4,
  teamPars: [
    { players: 2, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-196, 0],
  cup: [176, -4],
  outline: [
    ...CARS.flatMap((x): Corner[] => [
      [x, -44, 0.18],
      [x + 78, -44],
      [x + 78, -17],
      [x + 114, -17],
    ]),
    [120, -66],
    [112, -78],
    [166, -78],
    [160, -36],
    [184, -36],
    [178, -74],
    [210, -74],
    [204, -36, 0.5],
    [222, 16],
    [246, 46],
    [204, 40, 1],
    [172, 40],
    [164, 40, 1],
    [120, 40],
    ...CARS.toReversed().flatMap((x): Corner[] => [
      [x + 114, 17],
      [x + 78, 17],
      [x + 78, 40, 1],
      [x + 44, 40],
      [x + 34, 40, 1],
      [x, 40],
    ]),
  ],
  walls: CARS.flatMap((x) => [
    {
      points: [
        [x + 56, -42],
        [x + 78, -17],
      ],
    },
    {
      points: [
        [x + 56, 38],
        [x + 78, 17],
      ],
    },
  ]),
  surfaces: [
    ...COUPLINGS.map((x) => ({ kind: "water" as const, shape: box(x, -20, x + 36, 20) })),
    ...[
      ...CARS.flatMap((x) => [circle(x + 61, 42, 15), box(x, -54, x + 78, -34)]),
      circle(142, 40, 22),
      circle(188, 40, 16),
      box(110, -80, 212, -44),
    ].map((shape) => ({ kind: "sand" as const, shape })),
  ],
  plates: CARS.map((x, nth) => ({ id: `wheel ${nth + 1}`, at: [x + 17, 40], radius: 13 })),
  drawbridges: COUPLINGS.map((x, nth) => ({
    from: [x - 2, 0],
    to: [x + 38, 0],
    width: 32,
    plates: [`wheel ${nth + 1}`],
  })),
};
