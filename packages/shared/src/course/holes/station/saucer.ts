import type { HoleFile } from "../../format.ts";
import { mirrored, QUARTER } from "../drawing.ts";
import { box } from "../lanes.ts";
import { STATION_TEXT } from "./text.ts";

/** Three magnets hand the ball up the beam and into the cockpit. */
export const SAUCER: HoleFile = {
  ...STATION_TEXT.saucer,

  par: 4,
  teamPars: [{ players: 2, par: 2 }],
  tee: [0, 140],
  cup: [-8, -138],
  outline: mirrored("y", [
    [0, -166, QUARTER],
    [54, -112, 0.1],
    [150, -72, 0.6],
    [146, -54, 0.05],
    [30, -37],
    [30, -8],
    [96, 160],
    [0, 160],
  ]),
  terraces: [{ shape: box(-170, -180, 170, -34), height: 6 }],
  jumps: [{ at: [0, -22], degrees: -90, length: 26, width: 60, rise: 6 }],
  bumpers: [-112, -66, 66, 112].map((x) => ({ at: [x, -68], radius: 8 })),
  walls: [
    {
      points: [
        [-18, 62],
        [18, 62],
      ],
      material: "bouncy",
    },
  ],
  bars: [{ from: [-34, -56], to: [34, -56], degrees: 0, length: 30 }],
  plates: [
    { id: "low", at: [-66, 138], radius: 12 },
    { id: "middle", at: [66, 138], radius: 12 },
    { id: "high", at: [-84, -122], radius: 12 },
  ],
  magnets: [
    { at: [-36, 52], radius: 48, plates: ["low"] },
    { at: [4, -14], radius: 52, pull: 0.09, plates: ["middle"] },
    { at: [16, -96], radius: 46, plates: ["high"] },
  ],
};
