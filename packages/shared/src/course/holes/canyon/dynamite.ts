import type { HoleFile } from "../../format.ts";
import { box } from "../lanes.ts";
import { lane } from "../winding.ts";
import { CANYON_TEXT } from "./text.ts";

const FUSE = lane([124, -112], 180, 34, [20, [25, 80], [-50, 80], [25, 80], 70, [-180, 74], 52]);

/** The ball runs down the fuse, and with enough pushes bursts through three walls. */
export const DYNAMITE: HoleFile = {
  ...CANYON_TEXT.dynamite,

  par: 6,
  teamPars: [
    { players: 2, par: 4 },
    { players: 4, par: 3 },
    { players: 16, par: 2 },
  ],
  tee: [150, -112],
  cup: [122, -8],
  outline: [
    ...FUSE.left(),
    [-50, 12, 0.7],
    [-50, -30],
    [146, -30, 0.5],
    [146, 14, 0.5],
    [146, 58, 0.5],
    [146, 102],
    [-50, 102, 0.7],
    [-50, 60],
    ...FUSE.right(),
    [122, -156],
    [146, -140],
    [164, -160],
    [170, -134],
    [198, -130],
    [178, -112],
    [196, -90],
    [168, -90],
    [160, -62],
    [144, -84],
    [120, -68],
  ],
  surfaces: [14, 58].map((y) => ({ kind: "sand", shape: box(-50, y - 2, 146, y + 2) })),
  boosts: [165, 345, 510].map((along, nth) => ({ ...FUSE.place(along), width: 28, push: 0.2 + nth / 15 })),
  bricks: [-12, 24, 60].map((x) => ({ from: [x, -29], to: [x, 101], count: 5 })),
};
