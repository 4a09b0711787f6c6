// Pucks are most of every patch, so they get two savings.
//
// A cursor is split in two, and only the fine part changes in most patches.
//
// A puck's motion follows from the last patch and its new cursor, by the spring law. The server carries it on
// just as a client will, and writes it whole only when that would go wrong, and every few seconds. In between,
// a sparse room writes only the cursor, and any other room the place too.

import { swingPuck } from "../match/pucks.ts";
import { PUCK_RANGE, TARGET_GRID } from "../match/quantization.ts";
import type { Settings } from "../match/settings.ts";
import type { Spring } from "../motion/spring.ts";
import { PATCH_TICKS } from "./limits.ts";
import type { GameState, SpringState } from "./state.ts";

export function writeTarget(state: SpringState, { targetX, targetY }: Spring): void {
  const x = (targetX + PUCK_RANGE) * TARGET_GRID;
  const y = (targetY + PUCK_RANGE) * TARGET_GRID;
  state.targetCoarse = (x & 0xff00) | (y >> 8);
  state.targetFine = ((x & 0xff) << 8) | (y & 0xff);
}

/** As it was last written. */
export function readSpring({ x, y, vx, vy, targetCoarse, targetFine }: SpringState): Spring {
  const targetX = ((targetCoarse & 0xff00) | (targetFine >> 8)) / TARGET_GRID - PUCK_RANGE;
  const targetY = (((targetCoarse & 0xff) << 8) | (targetFine & 0xff)) / TARGET_GRID - PUCK_RANGE;
  return { x, y, vx, vy, targetX, targetY };
}

/** Whether the state has this spring as it is at this tick. If not, it is carried. */
export function isWhole(spring: SpringState, { tick, velocityTick, sparse }: GameState): boolean {
  return sparse ? spring.tick === (tick & 0xff) : velocityTick === tick;
}

/** The last patch's spring this many ticks later, had it taken the new cursor for the last three of them. */
export function carrySpring(
  last: Spring,
  { targetX, targetY }: Spring,
  ticks: number,
  settings: Settings,
): Spring {
  const carried = { ...last };
  for (let left = ticks; left > 0; left--) {
    if (left === PATCH_TICKS) [carried.targetX, carried.targetY] = [targetX, targetY];
    swingPuck(carried, settings);
  }
  return carried;
}
