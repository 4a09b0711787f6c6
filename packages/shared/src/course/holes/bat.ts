import type { HoleFile } from "../format.ts";
import { mirrored } from "./drawing.ts";

/** Drones: two on patrol, straight and then about, and one that runs out to circle the cup. */
export const BAT: HoleFile = {
  name: "Night Patrol",
  hint: "Drones run straight, then circle. Learn their beat and slip through.",
  par: 3,
  tee: [-92, -14],
  cup: [88, -14],
  outline: mirrored("y", [
    [0, 58, -0.35],
    [-42, 36, -0.35],
    [-84, 26, -0.35],
    [-124, 6, 0.3],
    [-70, -58, -0.3],
    [-20, -36],
    [-16, -64],
    [-7, -50],
    [0, -50],
  ]),
  orbiters: [
    {
      kind: "steered",
      at: [-54, 10],
      startDegrees: -90,
      speed: 0.8,
      straightTicks: 40,
      turnTicks: 36,
      degreesPerTick: 5,
    },
    {
      kind: "steered",
      at: [9, -22],
      startDegrees: 90,
      speed: 1,
      straightTicks: 44,
      turnTicks: 30,
      degreesPerTick: 6,
    },
    {
      kind: "steered",
      at: [30, 6],
      speed: 1,
      straightTicks: 58,
      degreesPerTick: -3,
      restartTicks: 420,
      size: 4,
    },
  ],
};
