// What the machines share. Each runs while all of its plates are down, and acts only on a rolling ball.
// Gates are wired in the same way.

import { REST_SPEED } from "../motion/ball.ts";
import { clamp, length, toFloat32 } from "../motion/exact.ts";
import type { Obstacle, Travel } from "./obstacle.ts";
import { type Plate, presses } from "./plates.ts";
import type { Play, Puck } from "./play.ts";

type Plates = { plates: Plate[] };
export type PlateState = { plates: number[] };

/** A kind that also reads the hole's plates and their state. */
export type WiredObstacle<Parts, State> = Obstacle<Plates & Parts, PlateState & State>;

export function isOn(world: PlateState, plates: number[]): boolean {
  return plates.length > 0 && plates.every((plate) => world.plates[plate]);
}

/** Those who stand on these plates, once all of them are down. */
export function operatorsOf(world: Play & PlateState, hole: Plates, plates: number[]): Puck[] {
  if (!isOn(world, plates)) return [];
  return world.players.filter((puck) => plates.some((plate) => presses(puck, hole.plates[plate] as Plate)));
}

/** One tick of a moving part: at most `step` nearer to its goal. */
export function approach(value: number, goal: number, step: number): number {
  return toFloat32(clamp(goal, value - step, value + step));
}

/** Adds to the ball's velocity, less as the stroke goes on. It cannot rest while that would keep it rolling. */
export function drive({ ball }: Play, travel: Travel, x: number, y: number): void {
  ball.vx += x * travel.vigour;
  ball.vy += y * travel.vigour;
  if (length(x, y) * travel.vigour > REST_SPEED * travel.friction) travel.restSpeed = -1;
}
