// What the machines share. Each runs while all of its plates are down, and acts only on a rolling ball.
// Gates are wired in the same way.

import type { Point } from "../geometry/shapes.ts";
import { REST_SPEED } from "../motion/ball.ts";
import { clamp, length, toFloat32 } from "../motion/exact.ts";
import type { Cause } from "./causes.ts";
import type { Checker } from "./checks.ts";
import type { Formats } from "./formats.ts";
import type { Travel } from "./obstacle.ts";
import { type Plate, plateIdFormat, presses, type Wired } from "./plates.ts";
import type { Play, Puck } from "./play.ts";

/** Of each kind, in a hole. */
export const MOST_MACHINES = 20;

export type Plates = { plates: Plate[] };
export type PlateState = { plates: number[] };

export const wiresFormat = (formats: Formats) =>
  formats.z.array(plateIdFormat(formats)).max(8).describe("It runs while all of these are down.");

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

type Placed = Wired & ({ at: Point } | { from: Point });

const placeOf = (part: Placed): Point => ("at" in part ? part.at : part.from);

export function movingPartsOf(parts: Placed[]): { count: number; at: Point }[] {
  return parts.map((part) => ({ count: 1, at: placeOf(part) }));
}

export function checkWires(
  hole: Plates,
  parts: Placed[],
  { add }: Checker,
  unwired: Cause = "noControl",
): void {
  const ids = new Set(hole.plates.map(({ id }) => id));
  for (const [index, part] of parts.entries()) {
    add(part.plates.length === 0 && unwired, placeOf(part), index, "plates");
    for (const [at, id] of part.plates.entries())
      add(!ids.has(id) && "unknownPlate", placeOf(part), index, "plates", at);
  }
}
