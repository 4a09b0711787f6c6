import { segment, shareAlong } from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import { distance, length, type Vec } from "../motion/exact.ts";
import { NOBODY } from "./play.ts";

/** A moving obstacle at the start of a tick. Within the tick it slides as its point nearest the ball does. */
export interface Mover extends Capsule {
  /** A flying ball passes over it above this, which is WALL_HEIGHT unless given. */
  height?: number | undefined;
  vx: number;
  vy: number;
  /** Who steers it. */
  seat: number;
}

/** A mover this far into the ball has overtaken it, or was above it when it was struck. It passes over. */
const OVERTAKEN = 1;

/** Whether something that reaches this far from its centre could touch the ball in this tick. */
export function isInReach(ball: Vec, centre: Vec, size: number): boolean {
  return distance(centre, ball) < size + BALL_RADIUS + 2 * MAX_SPEED;
}

/** Lists a capsule that has gone from `a`-`b` to `nextA`-`nextB` in this tick, if it could touch the ball. */
export function addMover(
  movers: Mover[],
  ball: Vec,
  a: Vec,
  b: Vec,
  nextA: Vec,
  nextB: Vec,
  radius: number,
  seat = NOBODY,
  height?: number,
): void {
  const line = segment(a, b);
  const share = shareAlong(line, ball.x, ball.y);
  const x = a.x + (b.x - a.x) * share;
  const y = a.y + (b.y - a.y) * share;
  const vx = nextA.x + (nextB.x - nextA.x) * share - x;
  const vy = nextA.y + (nextB.y - nextA.y) * share - y;
  const gap = length(ball.x - x, ball.y - y) - radius - BALL_RADIUS;
  if (gap < -OVERTAKEN || gap > MAX_SPEED + length(vx, vy)) return;
  movers.push({ ax: a.x, ay: a.y, bx: b.x, by: b.y, radius, vx, vy, seat, height });
}
