import type { HoleFile } from "../../format.ts";
import { mirrored, QUARTER } from "../drawing.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Two flippers and a magnet pass the ball up the chest, and the mouth slides open and shut. */
export const ROBOT: HoleFile = {
  ...WORKSHOP_TEXT.robot,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-42, 116],
  cup: [0, -128],
  outline: mirrored("y", [
    [0, -178, QUARTER],
    [9, -169],
    [4, -156],
    [44, -156, QUARTER],
    [54, -146],
    [54, -86, QUARTER],
    [44, -76],
    [26, -76],
    [26, -60],
    [112, -60, QUARTER],
    [136, -36],
    [136, 14, 0.9],
    [100, 14],
    [100, -22],
    [76, -22],
    [76, 66],
    [62, 66],
    [62, 104],
    [80, 112],
    [80, 134],
    [20, 134],
    [20, 66],
    [0, 66],
  ]),
  bumpers: [
    { at: [-32, -132], radius: 7 },
    { at: [32, -132], radius: 7 },
  ],
  bars: [{ from: [-26, -94], to: [26, -94], degrees: 0, length: 34 }],
  plates: [
    { id: "left", at: [-118, 10], radius: 12 },
    { id: "right", at: [118, 10], radius: 12 },
    { id: "heart", at: [50, 116], radius: 12 },
  ],
  flippers: [
    { at: [-70, -8], degrees: 70, length: 44, swingDegrees: -70, plates: ["left"] },
    { at: [70, -8], degrees: 110, length: 44, swingDegrees: 70, plates: ["right"] },
  ],
  magnets: [{ at: [0, -44], plates: ["heart"] }],
  walls: [
    {
      points: [
        [-76, -60],
        [-26, -60],
      ],
      material: "bouncy",
    },
    {
      points: [
        [26, -60],
        [76, -60],
      ],
      material: "bouncy",
    },
  ],
};
