import type { HoleFile } from "../../format.ts";
import { box, rounded } from "../lanes.ts";
import { ALPINE_TEXT } from "./text.ts";

/** The first drop. The fingers carry a ball round, and the cup is up the thumb. */
export const MITTEN: HoleFile = {
  ...ALPINE_TEXT.mitten,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-132, 0],
  cup: [22, -92],
  outline: rounded([
    [-152, -32, 8],
    [-92, -32],
    [-60, -50, 20],
    [-22, -50, 4],
    [6, -126, 22],
    [58, -106, 22],
    [38, -50, 4],
    [128, -50, 50],
    [128, 50, 50],
    [-64, 50, 30],
    [-92, 32],
    [-152, 32, 8],
  ]),
  terraces: [{ shape: box(-165, -50, -94, 50), height: 8 }],
  surfaces: [
    {
      kind: "ice",
      shape: [
        [62, -12, 0.9],
        [88, 0],
        [62, 28],
        [36, 0, 0.9],
      ],
    },
  ],
};
