import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";
import { HOLE_TEXT } from "./text.ts";

/** Drones: two on patrol, straight and then about, and one that runs out to circle the cup. */
export const BAT: HoleFile = {
  ...HOLE_TEXT.bat,
  par: 3,
  teamPars: [{ players: 3, par: 2 }],
  tee: [-124, -14],
  cup: [112, -18],
  outline: mirrored("y", [
    [0, 72, -0.35],
    [-52, 46, -0.35],
    [-104, 32, -0.35],
    [-156, 8, 0.3],
    [-88, -72, -0.3],
    [-24, -46],
    [-20, -80],
    [-9, -62],
    [0, -62],
  ]),
  orbiters: [
    {
      kind: "steered",
      at: [-70, 12],
      startDegrees: -90,
      speed: 0.8,
      straightTicks: 50,
      turnTicks: 36,
      degreesPerTick: 5,
      size: 6,
    },
    {
      kind: "steered",
      at: [10, -30],
      startDegrees: 90,
      speed: 1,
      straightTicks: 56,
      turnTicks: 30,
      degreesPerTick: 6,
      size: 6,
    },
    { kind: "steered", at: [42, 2], speed: 1, straightTicks: 70, degreesPerTick: -3, restartTicks: 420 },
  ],
};
