import { cosTurns, length, sinTurns, TURN } from "./exact.ts";

/** Centimetres, centimetres a tick, and the orientation as a quaternion. */
export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  qx: number;
  qy: number;
  qz: number;
  qw: number;
  /** The height of its underside, counting terraces and jumps but not slopes. */
  z: number;
  vz: number;
  /** It is off the ground: in the air, or in a loop. */
  flying: boolean;
}

/** The share of its velocity that the ball loses in a tick on the green. */
export const FRICTION = 0.02;
/** Centimetres a tick: 1.8 m/s. */
export const MAX_SPEED = 3;
/** At or below this the ball stops. */
export const REST_SPEED = 0.02;
/** Divides a roll's force. */
export const MASS = 0.45;
/** A real golf ball's, in centimetres. */
export const BALL_RADIUS = 2.13;
/** The force that takes a resting ball to its top speed. */
export const FULL_FORCE = MAX_SPEED * MASS;
/** Centimetres that a full putt runs on the flat, near enough. */
export const FULL_RUN = (MAX_SPEED * (1 - FRICTION)) / FRICTION;

export function restingBall(x: number, y: number): Ball {
  return { x, y, vx: 0, vy: 0, qx: 0, qy: 0, qz: 0, qw: 1, z: 0, vz: 0, flying: false };
}

export function addRoll(ball: Ball, x: number, y: number, force: number): void {
  const size = length(x, y);
  if (size === 0) return;
  ball.vx += ((x / size) * force) / MASS;
  ball.vy += ((y / size) * force) / MASS;
}

/** Returns the speed that is left. */
export function capSpeed(ball: Ball): number {
  const speed = length(ball.vx, ball.vy);
  if (speed <= MAX_SPEED) return speed;
  ball.vx *= MAX_SPEED / speed;
  ball.vy *= MAX_SPEED / speed;
  return MAX_SPEED;
}

/**
 * The part of a tick before the ball moves: the cap, rest, then friction. False if the ball has stopped.
 * On a slope that it cannot rest on, the caller passes a rest speed below zero.
 */
export function slowBall(ball: Ball, friction: number, restSpeed: number): boolean {
  if (capSpeed(ball) <= restSpeed) {
    ball.vx = 0;
    ball.vy = 0;
    return false;
  }
  ball.vx *= 1 - friction;
  ball.vy *= 1 - friction;
  return true;
}

/** For a simulation that nobody sees. No rule reads the orientation, and it costs a twentieth of a step. */
export function dropOrientation(ball: Ball): void {
  ball.qx = ball.qy = ball.qz = ball.qw = 0;
}

/** Moves the ball for this share of a tick, turning it so that it does not slip, if it has an orientation. */
export function advanceBall(ball: Ball, share: number): void {
  const speed = length(ball.vx, ball.vy);
  if (speed === 0) return;
  ball.x += ball.vx * share;
  ball.y += ball.vy * share;
  if (ball.qx === 0 && ball.qy === 0 && ball.qz === 0 && ball.qw === 0) return;

  const halfTurns = (speed * share) / BALL_RADIUS / 2 / TURN;
  const sine = sinTurns(halfTurns) / speed;
  const tx = ball.vy * sine;
  const tz = -ball.vx * sine;
  const tw = cosTurns(halfTurns);
  const qx = tw * ball.qx + tx * ball.qw - tz * ball.qy;
  const qy = tw * ball.qy + tz * ball.qx - tx * ball.qz;
  const qz = tw * ball.qz + tz * ball.qw + tx * ball.qy;
  const qw = tw * ball.qw - tx * ball.qx - tz * ball.qz;
  const size = Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
  ball.qx = qx / size;
  ball.qy = qy / size;
  ball.qz = qz / size;
  ball.qw = qw / size;
}
