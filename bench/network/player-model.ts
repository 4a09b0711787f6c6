// A modelled player. People point in overlapping movements with bell-shaped speed, so this does too.

import type { Cursor, Roll } from "@oneball/shared/match/inputs";
import { mayPutt } from "@oneball/shared/match/turns";
import type { World } from "@oneball/shared/match/world";
import { FRICTION, FULL_FORCE } from "@oneball/shared/motion/ball";
import { clamp, TURN, type Vec } from "@oneball/shared/motion/exact";
import type { Random } from "./link.ts";

/** What the player does in this frame, given the world drawn in the last. */
export type PlayerModel = (seen: World, now: number) => { cursor: Cursor; roll?: Roll };

/** Where the player wants the cursor. */
export type Target = (seen: World, random: Random) => Vec;

/** Somewhere on the rolling ball's way, give or take. Before the putt, down the line that it will take. */
export const meetBall: Target = ({ ball, phase }, random) => {
  const ticks = (1 - (1 - FRICTION) ** random(15, 45)) / FRICTION;
  const out = random(60, 110) / Math.hypot(ball.x, ball.y);
  const [x, y] = phase === "rolling" ? [ball.vx * ticks, ball.vy * ticks] : [-ball.x * out, -ball.y * out];
  return { x: ball.x + x + random(-15, 15), y: ball.y + y + random(-15, 15) };
};

interface Movement extends Vec {
  from: number;
  ms: number;
}

/** The path of least jerk, from 0 to 1. */
function ease(share: number): number {
  const t = clamp(share, 0, 1);
  return t ** 3 * (10 - 15 * t + 6 * t * t);
}

/** Of its movements a quarter are flicks that overshoot, and after a third of them it pauses. */
function createPointer(target: Target, random: Random): (seen: World, now: number) => Vec {
  const rest = { x: 0, y: 0 };
  const goal = { x: 0, y: 0 };
  let movements: Movement[] = [];
  let next = 0;
  return (seen, now) => {
    if (now >= next) {
      const flick = random(0, 1) < 0.25;
      const ms = flick ? random(80, 160) : random(220, 550);
      const to = target(seen, random);
      const reach = flick ? random(1.2, 1.8) : 1;
      const movement = { x: (to.x - goal.x) * reach, y: (to.y - goal.y) * reach, from: now, ms };
      movements.push(movement);
      goal.x += movement.x;
      goal.y += movement.y;
      next = now + (random(0, 1) < 1 / 3 ? ms + random(150, 700) : ms * random(0.6, 1));
    }
    const at = { ...rest };
    for (const { x, y, from, ms } of movements) {
      at.x += x * ease((now - from) / ms) + random(-0.15, 0.15);
      at.y += y * ease((now - from) / ms) + random(-0.15, 0.15);
      if (now >= from + ms) Object.assign(rest, { x: rest.x + x, y: rest.y + y });
    }
    movements = movements.filter(({ from, ms }) => now < from + ms);
    return at;
  };
}

/** Follows its target and, on its turn, draws a putt for a second or two and lets go, roughly at (0, 0). */
export function createPlayerModel(seat: number, target: Target, random: Random, putts = true): PlayerModel {
  const pointer = createPointer(target, random);
  let putt: { from: number; ms: number; x: number; y: number } | undefined;
  return (seen, now) => {
    const cursor = pointer(seen, now);
    if (!putts || !mayPutt(seen, seat)) {
      putt = undefined;
      return { cursor };
    }
    if (!putt) {
      const angle = Math.atan2(-seen.ball.y, -seen.ball.x) + random(-0.03, 0.03) * TURN;
      const power = random(0.5, 1);
      putt = { from: now, ms: random(1200, 1800), x: Math.cos(angle) * power, y: Math.sin(angle) * power };
    }
    const { from, ms, x, y } = putt;
    const drawn = ease((now - from) / ms);
    if (drawn < 1) return { cursor: { ...cursor, aim: [x * drawn, y * drawn] } };
    putt = undefined;
    return { cursor, roll: { x, y, force: Math.hypot(x, y) * FULL_FORCE } };
  };
}
