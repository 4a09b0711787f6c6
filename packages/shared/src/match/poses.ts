import type { Vec } from "../motion/exact.ts";
import { bladeTip, centreOf, type Orbit, placeOf } from "../obstacles/orbiters.ts";
import { isIntangible } from "./pucks.ts";
import { holeOf, type Player, type World } from "./world.ts";

/** What it takes to draw a world, beyond its fields. The rules answer for a match, and its track for a replay. */
export interface Poses {
  isIntangible(world: World, player: Player): boolean;
  centreAt(world: World, index: number, tick: number): Vec;
  orbiterAt(world: World, index: number, tick: number): Vec;
  bladeTip(orbit: Orbit, blade: number, blades: number, tick: number): Vec;
}

export function centreAt(world: World, index: number, tick: number): Vec {
  return centreOf(holeOf(world).orbiters, world, index, tick);
}

export function orbiterAt(world: World, index: number, tick: number): Vec {
  return placeOf(holeOf(world).orbiters, world, index, tick);
}

export const LIVE_POSES: Poses = { isIntangible, centreAt, orbiterAt, bladeTip };
