// Pucks are most of every patch, so they get two savings.
//
// A cursor is split in two, and only the fine part changes in most patches.
//
// A puck's velocity follows from the last patch and its new cursor, by the spring law. The server works
// it out just as a client will, and sends velocities only when that would go wrong, and every few seconds.

import { swingPuck } from "../match/pucks.ts";
import { PUCK_RANGE, TARGET_GRID } from "../match/quantization.ts";
import type { Settings } from "../match/settings.ts";
import type { Spring } from "../motion/spring.ts";
import { PATCH_TICKS } from "./limits.ts";
import type { SpringState } from "./state.ts";

export function writeTarget(state: SpringState, { targetX, targetY }: Spring): void {
  const x = (targetX + PUCK_RANGE) * TARGET_GRID;
  const y = (targetY + PUCK_RANGE) * TARGET_GRID;
  state.targetCoarse = (x & 0xff00) | (y >> 8);
  state.targetFine = ((x & 0xff) << 8) | (y & 0xff);
}

/** With the velocity as it was last sent. */
export function readSpring({ x, y, vx, vy, targetCoarse, targetFine }: SpringState): Spring {
  const targetX = ((targetCoarse & 0xff00) | (targetFine >> 8)) / TARGET_GRID - PUCK_RANGE;
  const targetY = (((targetCoarse & 0xff) << 8) | (targetFine & 0xff)) / TARGET_GRID - PUCK_RANGE;
  return { x, y, vx, vy, targetX, targetY };
}

/** The spring of one patch ago, had it chased the present cursor ever since. */
export function carrySpring(
  { x, y, vx, vy }: Omit<Spring, "targetX" | "targetY">,
  { targetX, targetY }: Spring,
  settings: Settings,
): Spring {
  const carried = { x, y, vx, vy, targetX, targetY };
  for (let tick = 0; tick < PATCH_TICKS; tick++) swingPuck(carried, settings);
  return carried;
}
