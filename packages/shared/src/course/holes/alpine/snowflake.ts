import { direction } from "../../../motion/exact.ts";
import type { HoleFile } from "../../format.ts";
import { type Bend, rounded } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

const ARM = [
  [36, -21],
  [62, -19],
  [74, -36],
  [86, -22],
  [102, -30],
  [136, 0],
  [102, 30],
  [86, 22],
  [74, 36],
  [62, 19],
] as const;

function arm(degrees: number): Bend[] {
  const { x, y } = direction(degrees);
  return ARM.map(([along, across]) => [along * x - across * y, along * y + across * x]);
}

/** Two cups, and a magnet for each. The arm straight ahead ends in sand. */
export const SNOWFLAKE: HoleFile = {
  ...ALPINE_TEXT.snowflake,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-104, 0],
  cup: [50, -87],
  extraCups: [{ at: [50, 87] }],
  outline: rounded([0, 60, 120, 180, 240, 300].flatMap(arm)),
  surfaces: [
    {
      kind: "ice",
      shape: [
        [-30, 0],
        [-15, -26],
        [15, -26],
        [30, 0],
        [15, 26],
        [-15, 26],
      ],
    },
    {
      kind: "sand",
      shape: [
        [78, 0],
        [100, -20],
        [126, 0],
        [100, 20],
      ],
    },
  ],
  plates: [
    { id: "north", at: [-46, -80], radius: 12 },
    { id: "south", at: [-46, 80], radius: 12 },
  ],
  magnets: [
    { at: [24, -42], radius: 52, plates: ["north"] },
    { at: [24, 42], radius: 52, plates: ["south"] },
  ],
};
