import type { HoleFile } from "../../format.ts";
import { STATION_TEXT } from "./text.ts";

/** Each solar wing is a marble maze, tilted by one player. */
export const SATELLITE: HoleFile = {
  ...STATION_TEXT.satellite,

  par: 7,
  teamPars: [
    { players: 2, par: 3 },
    { players: 4, par: 2 },
  ],
  tee: [-196, 36],
  cup: [188, -32],
  outline: [
    [-214, -56],
    [-66, -56],
    [-66, -18],
    [-40, -18],
    [-40, -52],
    [-12, -52],
    [-12, -62, 0.3],
    [-52, -122, -0.1],
    [52, -122, 0.3],
    [12, -62],
    [12, -52],
    [40, -52],
    [40, -18],
    [66, -18],
    [66, -56],
    [214, -56],
    [214, 56],
    [66, 56],
    [66, 18],
    [40, 18],
    [40, 52],
    [22, 52],
    [40, 112],
    [-40, 112],
    [-22, 52],
    [-40, 52],
    [-40, 18],
    [-66, 18],
    [-66, 56],
    [-214, 56],
  ],
  walls: [
    {
      points: [
        [-166, 56],
        [-166, -8],
      ],
    },
    {
      points: [
        [-116, -56],
        [-116, 0],
      ],
    },
    {
      points: [
        [116, -22],
        [116, 22],
      ],
      material: "bouncy",
    },
    {
      points: [
        [162, -56],
        [162, -4],
      ],
    },
    {
      points: [
        [-40, -18],
        [40, -18],
      ],
    },
    {
      points: [
        [-40, 18],
        [40, 18],
      ],
    },
  ],
  plates: [
    { id: "left wing", at: [0, -93], radius: 22 },
    { id: "hatch", at: [0, -35], radius: 11 },
    { id: "right wing", at: [0, 86], radius: 22 },
  ],
  gates: [{ from: [-24, -18], to: [-24, 18], plates: ["hatch"] }],
  boosts: [{ at: [10, 0], degrees: 0, width: 28, push: 0.12 }],
  tilts: [
    { at: [-140, 0], length: 146, width: 110, plates: ["left wing"] },
    { at: [140, 0], length: 146, width: 110, plates: ["right wing"] },
  ],
};
