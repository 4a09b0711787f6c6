import type { HoleFile } from "../format.ts";
import { HOLE_TEXT } from "./text.ts";

/** A plate and its gate. The plate lingers just long enough for one quick hand to do both jobs. */
export const KEY: HoleFile = {
  ...HOLE_TEXT.key,
  par: 2,
  tee: [-62, 0],
  cup: [68, -24],
  outline: [
    [-90, -16],
    [28, -16, 0.8],
    [104, 0, 0.8],
    [28, 16],
    [-6, 16],
    [-6, 48],
    [-38, 48],
    [-38, 16],
    [-54, 16],
    [-54, 38],
    [-76, 38],
    [-76, 16],
    [-90, 16, 1],
  ],
  plates: [{ id: "tooth", at: [-22, 32], radius: 12, holdTicks: 60 }],
  gates: [{ from: [20, -16], to: [20, 16], plates: ["tooth"] }],
};
