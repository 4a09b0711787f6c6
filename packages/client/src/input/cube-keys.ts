import type { World } from "@oneball/shared/match/world";
import { KEYS } from "@oneball/shared/motion/cube";
import type { Stage } from "../scene/stage-types.ts";
import { groundHeading } from "./pull.ts";

const CLOCKWISE = [KEYS.right, KEYS.down, KEYS.left, KEYS.up];

/** The cube moves along the ground's axes, and the view may be turned. This keeps left to the left of the screen. */
export function keysAsSeen(keys: number, stage: Stage, { cube, settings }: World): number {
  if (!(keys & KEYS.shift) || settings.cubeForward) return keys;
  const right = groundHeading(stage, cube, { x: 1, y: 0 });
  const quarters = Math.round(Math.atan2(right.y, right.x) / (Math.PI / 2)) + 4;
  return CLOCKWISE.reduce<number>(
    (turned, key, index) => (keys & key ? turned | (CLOCKWISE[(index + quarters) % 4] ?? 0) : turned),
    KEYS.shift,
  );
}
