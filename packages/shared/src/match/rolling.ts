import type { Hole } from "../course/format.ts";
import { near } from "../course/grid.ts";
import { boostAt, reliefAt, SURFACE_FRICTION, surfaceAt } from "../course/ground.ts";
import { type Layout, layoutOf, TUNNEL_RADIUS } from "../course/layout.ts";
import { inPolygon } from "../course/shapes.ts";
import { REST_SPEED, slowBall } from "../motion/ball.ts";
import { direction, distance, length, TICKS_PER_SECOND, toFloat32 } from "../motion/exact.ts";
import { travel } from "./bounces.ts";
import { overCup, passCup } from "./cup.ts";
import { type Moments, report } from "./moments.ts";
import { type Before, moversNear } from "./movers.ts";
import { touchBall } from "./pucks.ts";
import type { World } from "./world.ts";

/** A rolling ball's pull down a slope of 1, in centimetres a tick each tick: five sevenths of gravity. */
const GRAVITY = 0.195;
/** The grass holds this much of that pull, so the ball can rest on a slope of 2%. */
const GRIP = 0.004;
/** No stroke lasts longer. Bumpers and boosts fade to nothing over the first two thirds of it. */
export const STROKE_TICKS = 15 * TICKS_PER_SECOND;
/** A ball that moves less than this a tick, for this many ticks, is leaning on something. */
const STUCK_SPEED = 0.015;
const STUCK_TICKS = 20;
const TUNNEL_TICKS = 24;
/** A tunnel lets no ball out slower than this, so that it clears the exit. */
const TUNNEL_SPEED = 0.6;

/** `pinned` is a stop in a place that the ball must be moved from. */
export type StrokeEnd = "rest" | "pinned" | "splash" | "fall" | "sunk";

/** Slopes, boosts and friction. False if the ball has come to rest. */
function feelGround(world: World, hole: Hole, layout: Layout, vigour: number, moments: Moments): boolean {
  const { ball } = world;
  const friction = SURFACE_FRICTION[surfaceAt(layout, ball.x, ball.y)];
  const { slopeX, slopeY } = reliefAt(hole, ball.x, ball.y);
  const steepness = length(slopeX, slopeY);
  // The grip grows with the friction: sand holds the ball on slopes that grass does not.
  const pull = GRAVITY * steepness - (GRIP * friction) / SURFACE_FRICTION.green;
  if (pull > 0) {
    ball.vx -= (slopeX / steepness) * pull;
    ball.vy -= (slopeY / steepness) * pull;
  }

  const boost = boostAt(hole, ball.x, ball.y);
  if (boost) {
    if (moments && boostAt(hole, ball.x - ball.vx, ball.y - ball.vy) !== boost)
      report(moments, world, "boost");
    const along = direction(boost.degrees);
    ball.vx += along.x * boost.push * vigour;
    ball.vy += along.y * boost.push * vigour;
  }
  return slowBall(ball, friction, pull > REST_SPEED * friction ? -1 : REST_SPEED);
}

function enterTunnel(world: World, hole: Hole, moments: Moments): void {
  const { ball } = world;
  const tunnel = hole.tunnels.find(({ from }) => length(ball.x - from[0], ball.y - from[1]) < TUNNEL_RADIUS);
  if (!tunnel) return;
  report(moments, world, "tunnel");
  const speed = Math.max(TUNNEL_SPEED, length(ball.vx, ball.vy));
  const out = direction(tunnel.degrees);
  [ball.x, ball.y] = tunnel.to;
  ball.vx = out.x * speed;
  ball.vy = out.y * speed;
  world.hiddenTicks = TUNNEL_TICKS;
}

/** One tick of a stroke. Says how the stroke ended, if it did. */
export function rollBall(world: World, hole: Hole, before: Before, moments: Moments): StrokeEnd | undefined {
  if (world.hiddenTicks > 0) {
    if (--world.hiddenTicks === 0) report(moments, world, "tunnel");
    return undefined;
  }
  const { ball } = world;
  const layout = layoutOf(hole);
  const from = { x: ball.x, y: ball.y };
  const age = world.tick - world.phaseTick;
  const vigour = Math.max(0, 1 - (1.5 * age) / STROKE_TICKS);
  const outOfTime = age >= STROKE_TICKS || world.stuckTicks >= STUCK_TICKS;
  if (outOfTime || !feelGround(world, hole, layout, vigour, moments))
    return overCup(hole.cup, ball) ? "sunk" : "rest";

  touchBall(world, moments);
  const free = travel(world, layout, moversNear(world, hole, before), vigour, moments);
  ball.qx = toFloat32(ball.qx);
  ball.qy = toFloat32(ball.qy);
  ball.qz = toFloat32(ball.qz);
  ball.qw = toFloat32(ball.qw);
  world.stuckTicks = distance(from, ball) < STUCK_SPEED ? world.stuckTicks + 1 : 0;

  const nearBrink = near(layout.brinkGrid, from.x, from.y).length > 0;
  if (nearBrink && !inPolygon(layout.outline, ball.x, ball.y)) return "fall";
  if (surfaceAt(layout, ball.x, ball.y) === "water") return "splash";
  const pass = passCup(hole.cup, ball, from);
  if (pass === "sunk") return pass;
  if (pass) report(moments, world, pass);
  if (!free) return "pinned";
  enterTunnel(world, hole, moments);
  return undefined;
}
