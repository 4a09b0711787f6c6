import type { Ball } from "./ball.ts";

/** Centimetres a tick each tick. It is a fifth of the real thing, so that a flight lasts long enough to steer. */
export const FLIGHT_GRAVITY = 0.05;
/** The fastest that the ball climbs, in centimetres a tick. It then rises by 22 cm. */
const MAX_CLIMB = 1.5;
/** The share of its speed into the ground that comes back out. */
export const GROUND_RESTITUTION = 0.4;
/** A bounce that would be slower than this is none, and the ball rolls on. */
const LEAST_BOUNCE = 0.2;
/** The share of its speed along the ground that a hard landing takes. */
const LANDING_LOSS = 0.15;

export function launchBall(ball: Ball, climb: number): void {
  ball.flying = true;
  ball.vz = Math.min(MAX_CLIMB, climb);
}

export function endFlight(ball: Ball): void {
  ball.flying = false;
  ball.vz = 0;
}

/** The upward part of a tick. The air takes no speed. */
export function dropBall(ball: Ball): void {
  ball.vz -= FLIGHT_GRAVITY;
  ball.z += ball.vz;
}

/** The ball meets ground that rises under it by `climb` a tick. Returns the speed of the impact. */
export function landBall(ball: Ball, climb: number, restitution: number): number {
  const impact = Math.max(0, climb - ball.vz);
  const keep = 1 - LANDING_LOSS * Math.min(1, impact);
  ball.vx *= keep;
  ball.vy *= keep;
  if (impact * restitution < LEAST_BOUNCE) endFlight(ball);
  else launchBall(ball, climb * keep + impact * restitution);
  return impact;
}
