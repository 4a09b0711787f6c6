// The rolling ball on ground that has levels: it follows them, and flies when they drop away.
import type { Layout } from "../course/layout.ts";
import { heightOn, levelAt, type Plane, planeAt, STEP } from "../geometry/levels.ts";
import type { Segment } from "../geometry/shapes.ts";
import type { Ball } from "../motion/ball.ts";
import { launchBall } from "../motion/flight.ts";
import { elevationAt } from "../obstacles/slopes.ts";
import { holeOf, type World } from "./world.ts";

/** Stands a ball that has been moved on the ground at its new place. */
export function standBall(ball: Ball, { levels }: Layout): void {
  if (levels.length > 0) ball.z = levelAt(levels, ball.x, ball.y);
}

/** How much the ground rises under the moving ball in a tick: this plane, and the hole's slopes. */
export function climbUnder(world: World, plane: Plane): number {
  const { x, y, vx, vy } = world.ball;
  const { slopeX, slopeY } = elevationAt(holeOf(world), x, y);
  return (plane.slopeX + slopeX) * vx + (plane.slopeY + slopeY) * vy;
}

/** For a ball that has just rolled this leg. If the ground has dropped away, it goes on as it was going. */
export function takesOff(world: World, { levels }: Layout, { ax, ay, bx, by }: Segment): boolean {
  const { ball } = world;
  const plane = planeAt(levels, ax, ay);
  const onward = heightOn(plane, bx, by);
  const ground = levelAt(levels, bx, by);
  const drops = Math.min(heightOn(plane, ax, ay), onward) - ground > STEP;
  ball.z = drops ? onward : ground;
  if (drops) launchBall(ball, climbUnder(world, plane));
  return drops;
}
