import type { HoleFile } from "../../format.ts";
import { box, rounded } from "../lanes.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** Down the scale, a bar at a time. The padded ends send the ball across to the next. */
export const XYLOPHONE: HoleFile = {
  ...WORKSHOP_TEXT.xylophone,
  par: 7,
  teamPars: [
    { players: 4, par: 5 },
    { players: 8, par: 4 },
    { players: 16, par: 3 },
  ],
  tee: [-148, 104],
  cup: [148, -50],
  outline: rounded([
    [-178, -124, 8],
    [-118, -124, 8],
    [-118, -112],
    [-44, -112, 8],
    [-44, 44],
    [-30, 44],
    [-30, -100, 8],
    [30, -100, 8],
    [30, -88],
    [104, -88, 8],
    [104, 20],
    [118, 20],
    [118, -76, 8],
    [178, -76, 8],
    [178, 76, 8],
    [104, 76],
    [104, 88, 8],
    [44, 88, 8],
    [44, -32],
    [30, -32],
    [30, 100, 8],
    [-44, 100],
    [-44, 112, 8],
    [-104, 112, 8],
    [-104, -56],
    [-118, -56],
    [-118, 124, 8],
    [-178, 124, 8],
  ]),
  terraces: [111, 37, -37, -111].map((edge, step) => ({
    shape: box(-190, -140, edge, 140),
    height: 3 * (step + 1),
  })),
  walls: [
    {
      points: [
        [-178, -66],
        [-122, -122],
      ],
      material: "bouncy",
    },
    {
      points: [
        [-104, 56],
        [-50, 110],
      ],
      material: "bouncy",
    },
    {
      points: [
        [-30, -42],
        [26, -98],
      ],
      material: "bouncy",
    },
    {
      points: [
        [44, 32],
        [98, 86],
      ],
      material: "bouncy",
    },
  ],
};
