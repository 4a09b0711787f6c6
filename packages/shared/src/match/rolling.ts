import type { Hole } from "../course/format.ts";
import { reliefAt, SURFACE_FRICTION, surfaceAt } from "../course/ground.ts";
import { layoutOf } from "../course/layout.ts";
import { type Ball, REST_SPEED, slowBall } from "../motion/ball.ts";
import { length, TICKS_PER_SECOND, toFloat32 } from "../motion/exact.ts";
import { boostFromBelow, boostInPassing } from "./boosts.ts";
import { carryBall } from "./bounces.ts";
import { dropsAsItTurns, overCup } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import type { Travel } from "./legs.ts";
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

/** `pinned` is a stop in a place that the ball must be moved from. */
export type StrokeEnd = "rest" | "pinned" | "splash" | "fall" | "sunk";

/** Returns the speed at which the ball stops here, which is below zero on a slope too steep to rest on. */
function feelSlope(ball: Ball, hole: Hole, friction: number): number {
  const { slopeX, slopeY } = reliefAt(hole, ball.x, ball.y);
  const steepness = length(slopeX, slopeY);
  // The grip grows with the friction: sand holds the ball on slopes that grass does not.
  const pull = GRAVITY * steepness - (GRIP * friction) / SURFACE_FRICTION.green;
  if (pull > 0) {
    ball.vx -= (slopeX / steepness) * pull;
    ball.vy -= (slopeY / steepness) * pull;
  }
  return pull > REST_SPEED * friction ? -1 : REST_SPEED;
}

function stopBall({ cup }: Hole, ball: Ball): StrokeEnd {
  return overCup(cup, ball) ? "sunk" : "rest";
}

/** One tick of a stroke. Says how the stroke ended, if it did. */
export function rollBall(
  world: World,
  hole: Hole,
  before: Before,
  events: GameEvents,
): StrokeEnd | undefined {
  if (world.hiddenTicks > 0) {
    if (--world.hiddenTicks === 0) report(events, world, "tunnel");
    return undefined;
  }
  const { ball } = world;
  const layout = layoutOf(hole);
  const { x, y, vx, vy } = ball;
  const surface = surfaceAt(layout, x, y);
  // It has stopped on the very edge of the water, which no leg counts as crossing.
  if (surface === "water") return "splash";
  const age = world.tick - world.phaseTick;
  if (age >= STROKE_TICKS || world.stuckTicks >= STUCK_TICKS) return stopBall(hole, ball);

  const friction = SURFACE_FRICTION[surface];
  const vigour = Math.max(0, 1 - (1.5 * age) / STROKE_TICKS);
  const restSpeed = feelSlope(ball, hole, friction);
  const boost = boostFromBelow(world, hole, vigour, events);
  if (!slowBall(ball, friction, restSpeed)) return stopBall(hole, ball);
  touchBall(world, events);
  if (dropsAsItTurns(hole.cup, ball, vx, vy)) return "sunk";

  const travel: Travel = { hole, layout, vigour, friction, boosts: [] };
  const end = carryBall(world, travel, moversNear(world, hole, before), events);
  ball.qx = toFloat32(ball.qx);
  ball.qy = toFloat32(ball.qy);
  ball.qz = toFloat32(ball.qz);
  ball.qw = toFloat32(ball.qw);
  world.stuckTicks = length(x - ball.x, y - ball.y) < STUCK_SPEED ? world.stuckTicks + 1 : 0;
  if (end) return end === "tunnel" ? undefined : end;
  boostInPassing(world, travel, boost, events);
  return undefined;
}
