import type { HoleFile } from "../../format.ts";
import { circle } from "../drawing.ts";
import { WORKSHOP_TEXT } from "./text.ts";

/** The first loop, which a putt from the tee is too slow for. The icy rim then winds the ball up. */
export const YO_YO: HoleFile = {
  ...WORKSHOP_TEXT.yoYo,
  par: 4,
  teamPars: [
    { players: 2, par: 3 },
    { players: 8, par: 2 },
  ],
  tee: [-126, 56],
  cup: [70, 0],
  outline: [
    [-106, 41],
    [12, 41, 1.2],
    [124, -47, 0.62],
    [70, 71],
    [-106, 71, 0.9],
    [-150, 56, 0.9],
  ],
  loops: [{ at: [-42, 56], degrees: 0, speed: 1.9, width: 30 }],
  walls: [
    {
      points: [
        [58, -25, -0.75],
        [80, 26],
      ],
    },
  ],
  surfaces: [
    { kind: "ice", shape: circle(70, 0, 76) },
    { kind: "green", shape: circle(70, 0, 44) },
  ],
  plates: [{ id: "axle", at: [-26, -30], radius: 12 }],
  magnets: [{ at: [96, -12], radius: 48, plates: ["axle"] }],
};
