import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** A plate for two pucks. It opens a short cut, so one player can still go round by the point. */
export const HEART: HoleFile = {
  ...HOLE_TEXT.heart,
  par: 2,
  tee: [-62, -34],
  cup: [54, -8],
  outline: mirrored("y", [
    [0, 90, 0.05],
    [-84, 0, 0.5],
    [-62, -80, 0.4],
    [0, -56],
  ]),
  walls: [
    {
      points: [
        [0, -56],
        [0, -52],
      ],
    },
    {
      points: [
        [0, -20],
        [0, 52],
      ],
    },
  ],
  plates: [{ id: "pair", at: [-36, 10], radius: 15, pucks: 2, holdTicks: 240 }],
  gates: [{ from: [0, -52], to: [0, -20], plates: ["pair"] }],
};
