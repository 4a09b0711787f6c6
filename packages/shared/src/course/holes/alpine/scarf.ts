import type { HoleFile } from "../../format.ts";
import { type Bend, box, rounded, sidesOf } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

const [out, back] = sidesOf(
  [
    [-176, 100],
    [-176, -88, 54],
    [-66, -88, 54],
    [-66, 88, 54],
    [44, 88, 54],
    [44, -88, 54],
    [154, -88, 54],
    [154, 80],
  ],
  56,
);

/** Three tassels that hang from the end of the lane, leftwards from this corner. */
function fringe(x: number, y: number): Bend[] {
  return [0, 1, 2]
    .flatMap((tassel): Bend[] => [
      [x - (56 * (tassel + 0.5)) / 3, y + 24],
      [x - (56 * (tassel + 1)) / 3, y],
    ])
    .slice(0, -1);
}

/** The first relay. The bends carry the ball round, and the stripes are ice. */
export const SCARF: HoleFile = {
  ...ALPINE_TEXT.scarf,
  par: 7,
  teamPars: [
    { players: 2, par: 6 },
    { players: 4, par: 5 },
    { players: 8, par: 4 },
    { players: 16, par: 3 },
  ],
  tee: [-176, 78],
  cup: [154, 50],
  outline: rounded([...out, ...fringe(182, 80), ...back, ...fringe(-148, 100)]),
  surfaces: [
    [-176, -20],
    [-66, -30],
    [-66, 30],
    [44, -30],
    [44, 30],
    [154, -20],
  ].map(([x = 0, y = 0]) => ({ kind: "ice", shape: box(x - 32, y - 13, x + 32, y + 13) })),
};
