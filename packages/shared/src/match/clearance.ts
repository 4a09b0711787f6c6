// What a flying ball passes over, and what holds it up.

import type { Layout } from "../course/layout.ts";
import { near } from "../geometry/grid.ts";
import { cliffTop, levelAt, STEP, towersOver } from "../geometry/levels.ts";
import { nearestOn } from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import { BALL_RADIUS, type Ball, MAX_SPEED } from "../motion/ball.ts";
import { length, type Vec } from "../motion/exact.ts";
import { footingAt, type Standing, WALL_HEIGHT } from "../obstacles/obstacle.ts";
import type { World } from "./world.ts";

/** A ball that only touches a wall may seem this far inside it, in centimetres. */
const ROUNDING = 1e-7;

/** Nothing is lower than its own height above the ground under the ball, so no ball lands inside it. */
function topOf(thing: Standing, { levels }: Layout, ball: Vec): number {
  const footing = Math.max(
    footingAt(levels, nearestOn(thing, ball.x, ball.y)),
    levelAt(levels, ball.x, ball.y),
  );
  return footing + (thing.height ?? WALL_HEIGHT);
}

/** The one test by which a solid, a barrier or a mover lets the ball fly over it. */
export function clears(ball: Ball, thing: Standing, layout: Layout): boolean {
  return ball.flying && ball.z >= topOf(thing, layout, ball);
}

/** The top of a wall or the edge of a cliff, under a ball. */
export interface Perch {
  /** Of the ball's underside as it rests there. */
  height: number;
  /** The way off it, 1 long. */
  away: Vec;
  /** The ball is over the top itself, and not on its shoulder. */
  flat: boolean;
}

function perchOn(thing: Capsule, top: () => number, ball: Vec): Perch | undefined {
  const { x, y } = nearestOn(thing, ball.x, ball.y);
  const apart = length(ball.x - x, ball.y - y);
  const beyond = Math.max(0, apart - thing.radius);
  if (beyond > BALL_RADIUS - ROUNDING) return undefined;
  return {
    height: top() - BALL_RADIUS + Math.sqrt(BALL_RADIUS * BALL_RADIUS - beyond * beyond),
    away: apart > 0 ? { x: (ball.x - x) / apart, y: (ball.y - y) / apart } : { x: 0.6, y: 0.8 },
    flat: beyond === 0,
  };
}

/** The highest that the ball has sunk into, on its way down from `from`. */
export function perchUnder(world: World, layout: Layout, from: number): Perch | undefined {
  const { ball } = world;
  const { x, y } = ball;
  let highest: Perch | undefined;
  function consider(perch: Perch | undefined): void {
    if (perch && perch.height > (highest?.height ?? ball.z)) highest = perch;
  }
  for (const solid of near(layout.solidGrid, x, y))
    consider(perchOn(solid, () => topOf(solid, layout, ball), ball));
  for (const barrier of layout.barriers) {
    const perch = barrier.isShut(world, ball)
      ? perchOn(barrier, () => topOf(barrier, layout, ball), ball)
      : undefined;
    // One that is shut only now may have the ball in it already.
    if (perch && perch.height <= from + MAX_SPEED) consider(perch);
  }
  for (const cliff of near(layout.cliffGrid, x, y)) {
    const perch = perchOn(cliff, () => cliffTop(cliff, x, y), ball);
    if (perch && perch.height <= from + STEP && towersOver(cliff, x, y, levelAt(layout.levels, x, y)))
      consider(perch);
  }
  return highest;
}
