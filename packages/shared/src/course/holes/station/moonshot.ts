import type { HoleFile } from "../../format.ts";
import { STATION_TEXT } from "./text.ts";

/** A figure of eight: round the Earth, over its own path, and down onto the Moon. */
export const MOONSHOT: HoleFile = {
  ...STATION_TEXT.moonshot,

  par: 6,
  teamPars: [
    { players: 2, par: 5 },
    { players: 4, par: 4 },
    { players: 8, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [32, 32],
  cup: [85, 0],
  outline: [
    [0, -27],
    [29, -56, 0.668],
    [164, 0, 0.668],
    [29, 56],
    [0, 27],
    [-43, 70, 0.668],
    [-212, 0, 0.668],
    [-43, -70],
  ],
  walls: [
    {
      points: [
        [-27, 0],
        [-70, 43, 0.668],
        [-174, 0, 0.668],
        [-70, -43],
        [-27, 0],
      ],
    },
    {
      points: [
        [0, -27],
        [27, 0],
      ],
    },
    {
      points: [
        [27, 0],
        [56, -29, 0.668],
        [126, 0],
      ],
      height: 12,
    },
    {
      points: [
        [29, 56],
        [56, 29],
        [27, 0],
      ],
    },
    {
      points: [
        [92, 78, 0.35],
        [56, 29],
      ],
    },
    {
      points: [
        [0, -27],
        [29, -56, 0.414],
        [141, -56],
      ],
      height: 16,
    },
  ],
  surfaces: [
    {
      kind: "water",
      shape: [
        [-27, 0],
        [-70, 43, 0.668],
        [-174, 0, 0.668],
        [-70, -43],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-156, -24, 0.3],
        [-120, -48, -0.3],
        [-106, -26, 0.4],
        [-126, -8, -0.4],
        [-116, 10, 0.3],
        [-128, 44, 0.2],
        [-142, 4, -0.3],
      ],
    },
    {
      kind: "sand",
      shape: [
        [-92, -30, 0.4],
        [-60, -10, 0.3],
        [-80, 30, 0.3],
        [-90, 2, 0.4],
      ],
    },
  ],
  slopes: [{ kind: "hill", at: [85, 0], radius: 24, height: -2 }],
  boosts: [
    { at: [-164, -61], degrees: 140, width: 30, push: 0.2 },
    { at: [-50, 50], degrees: -45, width: 36, push: 0.5 },
  ],
  jumps: [{ at: [-24, 24], degrees: -45, width: 38 }],
  plates: [{ id: "gravity", at: [166, 72], radius: 12 }],
  magnets: [{ at: [104, 24], radius: 42, plates: ["gravity"] }],
};
