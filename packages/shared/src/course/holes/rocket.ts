import type { HoleFile } from "../format.ts";
import { circle, mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** A relay: one putt on ice, through three gates whose plates lie on alternate sides. */
export const ROCKET: HoleFile = {
  ...HOLE_TEXT.rocket,
  par: 2,
  tee: [-100, 0],
  cup: [92, 0],
  outline: mirrored("x", [
    [-116, 0],
    [-116, -16],
    [-104, -22],
    [-126, -56, 0.15],
    [-66, -32],
    [60, -32, 0.16],
    [140, 0],
  ]),
  surfaces: [
    {
      kind: "ice",
      shape: mirrored("x", [
        [-84, 0],
        [-84, -28],
        [-66, -32],
        [60, -32],
        [66, 0],
      ]),
    },
  ],
  plates: [
    { id: "three", at: [-68, -19], radius: 10, holdTicks: 45 },
    { id: "two", at: [-22, 20], radius: 10, holdTicks: 45 },
    { id: "one", at: [26, -20], radius: 10, holdTicks: 45 },
  ],
  gates: [
    { from: [-46, -32], to: [-46, 32], plates: ["three"] },
    { from: [2, -32], to: [2, 32], plates: ["two"] },
    { from: [50, -32], to: [50, 32], plates: ["one"] },
  ],
  walls: [{ points: circle(72, 0, 5), closed: true }],
};
