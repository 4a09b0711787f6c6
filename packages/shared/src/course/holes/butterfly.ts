import type { HoleFile } from "../format.ts";
import { circle, mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** A windmill. With the turn of its blades, it throws the ball on. */
export const BUTTERFLY: HoleFile = {
  ...HOLE_TEXT.butterfly,
  par: 3,
  teamPars: [{ players: 2, par: 2 }],
  tee: [-80, -50],
  cup: [76, -46],
  outline: mirrored("y", [
    [0, 36, 0.1],
    [-16, 32, 0.35],
    [-52, 72, 0.7],
    [-72, 8, 0.3],
    [-98, -66, 0.45],
    [-16, -32, 0.1],
    [0, -36],
  ]),
  orbiters: [{ kind: "windmill", at: [0, 0], radius: 26, blades: 3, degreesPerTick: 1.2 }],
  surfaces: [
    { kind: "sand", shape: circle(-50, 38, 16) },
    { kind: "sand", shape: circle(50, 38, 16) },
  ],
};
