import type { HoleFile } from "../../format.ts";
import { box, rounded, sidesOf } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

const [out, back] = sidesOf(
  [
    [-10, 20],
    [50, 20, 42],
    [50, -74, 50],
    [-116, -74, 76],
    [-116, 98, 76],
    [70, 98],
  ],
  50,
);

/** Three fans blow the ball round the coil, and it drops out of the bell. */
export const POST_HORN: HoleFile = {
  ...ALPINE_TEXT.postHorn,
  par: 7,
  teamPars: [
    { players: 2, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-22, 20],
  cup: [206, 120],
  outline: rounded([
    ...out,
    [150, 68, 120],
    [218, 14, 10],
    [240, 98, 200],
    [218, 182, 10],
    [150, 128, 120],
    ...back,
    [-40, 45, 24],
    [-40, -5, 24],
  ]),
  terraces: [{ shape: box(-160, -120, 130, 140), height: 6 }],
  plates: [
    { id: "one", at: [92, -70], radius: 12 },
    { id: "two", at: [-60, -10], radius: 12 },
    { id: "three", at: [-40, 144], radius: 12 },
  ],
  fans: [
    { at: [52, -74], degrees: 180, length: 110, width: 44, plates: ["one"] },
    { at: [-118, -56], degrees: 90, length: 110, width: 44, plates: ["two"] },
    { at: [-92, 100], degrees: 0, length: 130, width: 44, plates: ["three"] },
  ],
};
