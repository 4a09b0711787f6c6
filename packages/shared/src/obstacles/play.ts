// What an obstacle sees of a match. The world is all of this, and more.
import type { Ball } from "../motion/ball.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { Spring } from "../motion/spring.ts";

/** Stands where a seat is expected and there is none. */
export const NOBODY = -1;

/** `splash` and `fall` are the pause before a penalty. `sunk` and `conceded` are the pause after a hole. */
export type Phase = "aiming" | "rolling" | "splash" | "fall" | "sunk" | "conceded" | "finished";

export interface Puck {
  seat: number;
  spring: Spring;
  steering: boolean;
  keys: number;
}

type OrbitSlider = "orbitRadius" | "orbitStep" | "droneSpeed" | "droneStep" | "droneRun";

export interface ObstacleSettings extends Record<OrbitSlider | "cubeMove" | "cubeTurn", number> {
  cubeForward: boolean;
}

export interface Play {
  tick: number;
  holeTick: number;
  phase: Phase;
  ball: Ball;
  hiddenTicks: number;
  players: Puck[];
  settings: ObstacleSettings;
}

/** Times of activity move once a second, so that they cost next to nothing to sync. */
export function thisSecond({ tick }: Play): number {
  return tick - (tick % TICKS_PER_SECOND);
}
