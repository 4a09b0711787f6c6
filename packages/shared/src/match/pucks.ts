import { timeToDisc } from "../course/sweep.ts";
import { BALL_RADIUS, capSpeed } from "../motion/ball.ts";
import { clamp, length, toFloat32, toGrid } from "../motion/exact.ts";
import { type Spring, stepSpring } from "../motion/spring.ts";
import { PUCK_GRID, PUCK_RANGE } from "./grids.ts";
import { type Moments, report } from "./moments.ts";
import { actedWithin } from "./players.ts";
import { creditAssist } from "./scoring.ts";
import type { Settings } from "./settings.ts";
import { holeOf, type Player, type World } from "./world.ts";

export const PUCK_RADIUS = 5;
const PUCK_RESTITUTION = 0.6;
/** The most that a lone helper's touch changes the ball's velocity by, in centimetres a tick. */
const TOUCH_CAP = 0.8;
/** Within this many centimetres of the cup, pucks are ghosts. */
export const GHOST_ZONE = 15;
/** Below this speed a puck is a ghost. Two parked pucks would otherwise make a funnel. */
const STILL_SPEED = 0.1;
/** A player counts as a helper for this long after their last move. */
const LATELY_SECONDS = 5;

export function isAtRest({ x, y, vx, vy, targetX, targetY }: Spring): boolean {
  return vx === 0 && vy === 0 && x === targetX && y === targetY;
}

/** Brings the puck to rest at its cursor. */
export function stopPuck(spring: Spring): void {
  spring.x = spring.targetX;
  spring.y = spring.targetY;
  spring.vx = 0;
  spring.vy = 0;
}

/** One tick of the spring law on the wire's grid, where a puck comes to a true rest. */
export function swingPuck(spring: Spring, { springScale, springDamp }: Settings): void {
  if (isAtRest(spring)) return;
  stepSpring(spring, springScale, springDamp);
  // Near its cursor, rounding takes over: a weak spring stalls short, and a lively one shivers for good.
  const rate = Math.sqrt(springScale);
  const near =
    0.25 + ((1 - springDamp) / (springDamp * springScale * 2) + rate / (1 - springDamp)) / PUCK_GRID;
  const slow = Math.abs(spring.vx) + Math.abs(spring.vy) < Math.max(2 / PUCK_GRID, near * rate);
  if (slow && Math.abs(spring.targetX - spring.x) < near && Math.abs(spring.targetY - spring.y) < near) {
    stopPuck(spring);
    return;
  }
  spring.x = toGrid(clamp(spring.x, 1 - PUCK_RANGE, PUCK_RANGE - 1), PUCK_GRID);
  spring.y = toGrid(clamp(spring.y, 1 - PUCK_RANGE, PUCK_RANGE - 1), PUCK_GRID);
  spring.vx = toFloat32(spring.vx);
  spring.vy = toFloat32(spring.vy);
}

/** The players other than the putter who have moved lately. */
function countHelpers(world: World): number {
  let helpers = 0;
  for (const player of world.players) {
    if (player.seat !== world.putter && player.steering && actedWithin(world, player, LATELY_SECONDS))
      helpers++;
  }
  return helpers;
}

/** The putter steers only when nobody else does. */
export function leavesToHelpers(world: World, seat: number): boolean {
  return seat === world.putter && countHelpers(world) > 0;
}

/** A ghost passes through the ball, but still presses plates. */
export function isGhost(world: World, player: Player): boolean {
  const { x, y, vx, vy } = player.spring;
  const { cup } = holeOf(world);
  return (
    !player.steering ||
    player.spent ||
    length(vx, vy) < STILL_SPEED ||
    length(x - cup[0], y - cup[1]) < GHOST_ZONE ||
    leavesToHelpers(world, player.seat)
  );
}

/**
 * The caps of a larger team add up to less than a lone helper's, because several light touches
 * correct one another and a single one cannot. That makes par mean much the same for any team.
 */
export function touchCap(world: World): number {
  return TOUCH_CAP / (1.7 * Math.max(1, countHelpers(world)) - 0.7);
}

/** A puck only turns the ball, and never holds it, so it cannot push it into anything. */
export function touchBall(world: World, moments: Moments): void {
  const { ball } = world;
  for (const player of world.players) {
    const puck = player.spring;
    // The pucks have already moved in this tick, and the ball has not.
    const x = ball.x - (puck.x - puck.vx);
    const y = ball.y - (puck.y - puck.vy);
    const vx = ball.vx - puck.vx;
    const vy = ball.vy - puck.vy;
    const time = timeToDisc(x, y, vx, vy, PUCK_RADIUS + BALL_RADIUS);
    if (time > 1 || isGhost(world, player)) continue;

    const apart = length(x + vx * time, y + vy * time);
    const nx = (x + vx * time) / apart;
    const ny = (y + vy * time) / apart;
    const impact = -(vx * nx + vy * ny);
    if (!(impact > 0)) continue;
    const change = Math.min((1 + PUCK_RESTITUTION) * impact, touchCap(world));
    ball.vx += nx * change;
    ball.vy += ny * change;
    capSpeed(ball);
    player.spent = true;
    creditAssist(world, player.seat);
    report(moments, world, "touch", impact, player.seat);
  }
}
