import { toVec } from "../geometry/shapes.ts";
import { timeToDisc } from "../geometry/sweep.ts";
import { BALL_RADIUS, type Ball, capSpeed } from "../motion/ball.ts";
import { clamp, distance, length, toFloat32, toGrid, type Vec } from "../motion/exact.ts";
import { type Spring, stepSpring } from "../motion/spring.ts";
import { cupsOf } from "../obstacles/extra-cups.ts";
import { type GameEvents, report } from "./events.ts";
import { actedWithin } from "./players.ts";
import { PUCK_GRID, PUCK_RANGE } from "./quantization.ts";
import type { Settings } from "./settings.ts";
import { holeOf, type Player, type World } from "./world.ts";

export const PUCK_RADIUS = 5;
/** Low, so that a puck in the ball's way stops it more than it sends it back. */
const PUCK_RESTITUTION = 0.3;
/** What a full swing adds to the ball's velocity, in centimetres a tick, in a team of any size. It is 39 cm of roll. */
const TOUCH_PUSH = 0.8;
/** Any swing of this many centimetres a tick is a full one, so that a player need judge only its direction. */
export const FULL_SWING = 0.5;
/** How much a swing of a centimetre a tick counts against the place of contact, in the way that the ball goes. */
const SWING_WEIGHT = 6;
/** The radius of the rings in which pucks are intangible, in centimetres. Nobody can block a putt or stop up the cup. */
export const NO_TOUCH_RADIUS = 15;
/** A puck is in play for this long after its player's last move: enough to place it and wait for the putt. */
export const AWAKE_SECONDS = 15;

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

/** A quiet player's puck is out of play, and so is one that has not been moved since its player's putt. */
export function isAsleep(world: World, player: Player): boolean {
  return !player.steering || player.struck || !actedWithin(world, player, AWAKE_SECONDS);
}

/** The rings that pucks are kept out of: round the place that the ball is struck from, and round each cup. */
export function noTouchRings(world: World): [lie: Vec, ...cups: Vec[]] {
  const lie = world.phase === "rolling" ? { x: world.lieX, y: world.lieY } : world.ball;
  return [lie, ...cupsOf(holeOf(world)).map(toVec)];
}

export function isInRing(world: World, spot: Vec): boolean {
  return noTouchRings(world).some((centre) => distance(centre, spot) < NO_TOUCH_RADIUS);
}

export type IntangibleReason = "spent" | "asleep" | "ring";

/** Why the ball would pass through this puck, if it would. An intangible puck still presses plates. */
export function intangibleReason(world: World, player: Player): IntangibleReason | undefined {
  if (player.spent) return "spent";
  if (isAsleep(world, player)) return "asleep";
  return isInRing(world, player.spring) ? "ring" : undefined;
}

export function isIntangible(world: World, player: Player): boolean {
  return intangibleReason(world, player) !== undefined;
}

/**
 * A puck is a bat that faces the way it is swung, or the ball if it stands still. The ball bounces off that
 * face, and is then pushed along it. `normal` points from the puck to the ball, and is 1 long.
 */
export function bounceOffPuck(ball: Ball, normal: Vec, swing: Vec): void {
  // Backing away from the ball is no swing at it.
  const retreat = Math.min(0, swing.x * normal.x + swing.y * normal.y);
  const [swingX, swingY] = [swing.x - retreat * normal.x, swing.y - retreat * normal.y];
  const [x, y] = [normal.x + SWING_WEIGHT * swingX, normal.y + SWING_WEIGHT * swingY];
  const [faceX, faceY] = [x / length(x, y), y / length(x, y)];
  const closing = Math.max(0, retreat - ball.vx * faceX - ball.vy * faceY);
  const push = TOUCH_PUSH * Math.min(1, length(swingX, swingY) / FULL_SWING);
  const change = (1 + PUCK_RESTITUTION) * closing + push;
  ball.vx += faceX * change;
  ball.vy += faceY * change;
  capSpeed(ball);
}

/**
 * A puck only turns the ball, and never holds it, so it cannot push it into anything. A tick has one touch
 * at most, and a putt's own tick none, so that what each of them did can be told apart.
 */
export function touchBall(world: World, events: GameEvents): void {
  if (world.tick === world.phaseTick) return;
  const { ball } = world;
  for (const player of world.players) {
    if (player.spent || isAsleep(world, player)) continue;
    const puck = player.spring;
    // The pucks have already moved in this tick, and the ball has not.
    const x = ball.x - (puck.x - puck.vx);
    const y = ball.y - (puck.y - puck.vy);
    const vx = ball.vx - puck.vx;
    const vy = ball.vy - puck.vy;
    const time = timeToDisc(x, y, vx, vy, PUCK_RADIUS + BALL_RADIUS);
    if (time > 1 || isInRing(world, puck)) continue;

    const apart = length(x + vx * time, y + vy * time);
    const normal = { x: (x + vx * time) / apart, y: (y + vy * time) / apart };
    const impact = -(vx * normal.x + vy * normal.y);
    if (!(impact > 0)) continue;
    bounceOffPuck(ball, normal, { x: puck.vx, y: puck.vy });
    player.spent = true;
    report(events, world, "touch", impact, player.seat);
    return;
  }
}
