import type { HoleFile } from "../../format.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Two rows of bricks. Each takes a quarter of the ball's speed, which a puck can give back. */
export const JIGSAW: HoleFile = {
  ...WORKSHOP_TEXT.jigsaw,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-82, 46],
  cup: [114, 0],
  outline: [
    [-100, -66],
    [-20, -66, -0.5],
    [-20, -78, 1.9],
    [12, -78, -0.5],
    [12, -66],
    [84, -66],
    [84, -22, -0.5],
    [96, -20, 1.7],
    [96, 20, -0.5],
    [84, 22],
    [84, 66],
    [14, 66, 0.5],
    [12, 56, -1.6],
    [-16, 56, 0.5],
    [-18, 66],
    [-100, 66],
    [-100, 16, 0.5],
    [-90, 14, -1.6],
    [-90, -14, 0.5],
    [-100, -16],
  ],
  terraces: [
    {
      shape: [
        [-120, -90],
        [-44, -90],
        [-44, -16, -0.5],
        [-34, -14, 1.6],
        [-34, 14, -0.5],
        [-44, 16],
        [-44, 90],
        [-120, 90],
      ],
      height: 3,
    },
  ],
  bricks: [
    { from: [34, -64], to: [34, 64], count: 8 },
    { from: [84, -20], to: [84, 20], count: 3 },
  ],
};
