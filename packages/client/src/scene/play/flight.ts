// What shows where a flying ball is over the ground, which is where a puck touches it, and where it will land.
import type { Forecast, PathPoint } from "@oneball/shared/judge/forecast";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import type { Vec } from "@oneball/shared/motion/exact";
import { type Colour, INK, WHITE } from "../colours.ts";
import { type FrameContext, SHADOW } from "./frame-context.ts";

/** Ticks between the dots of a path through the air. */
const DOT_TICKS = 2;

export function centreHeight({ terrain }: FrameContext, point: PathPoint): number {
  return terrain.slopesAt(point) + point.z + BALL_RADIUS;
}

/** An upright line of dots from the ground to this height. */
export function drawStem(
  { terrain, over, pixel }: FrameContext,
  at: Vec,
  top: number,
  colour: Colour,
  radius: number,
  alpha: number,
): void {
  for (let height = terrain.heightAt(at); height < top; height += Math.max(1, 3 * pixel))
    over.spark(at, height, radius, colour, alpha);
}

/** The shadow lies straight below, in a ring and on a stem: that is what a puck has to hit. */
export function drawFlightShadow(frame: FrameContext, radius: number): void {
  const { world, ground, over, pixel } = frame;
  const { ball } = world;
  ground.disc(ball, radius * 1.1, SHADOW, 0.7, 0.5);
  if (world.loopRuns.some(({ way }) => way !== 0)) return;
  const ring = radius + Math.max(1.2, 3 * pixel);
  over.ring(ball, ring, Math.max(1.1, 3.4 * pixel), INK, 0.5);
  over.ring(ball, ring, Math.max(0.6, 1.8 * pixel), WHITE, 1);
  drawStem(frame, ball, centreHeight(frame, ball), WHITE, Math.max(0.3, 0.9 * pixel), 0.9);
}

/** The part of a path that is off the ground: an arc of dots, its shadow, and a target where each flight ends. */
export function drawFlights(
  frame: FrameContext,
  { path, tick: start }: Forecast,
  tick: number,
  colour: Colour,
): void {
  const { ground, over, pixel } = frame;
  const radius = Math.max(0.7, 1.9 * pixel);
  let isFirstLanding = true;
  for (let index = Math.max(1, tick - start + 1); index < path.length; index++) {
    const [last, point] = [path[index - 1] as PathPoint, path[index] as PathPoint];
    if (point.lands) {
      const size = Math.max(4, 9 * pixel) * (isFirstLanding ? 1 : 0.5);
      ground.ring(point, size, 2 * radius + pixel, INK, 0.5);
      ground.ring(point, size, radius, colour, 1);
      isFirstLanding = false;
    }
    if (!last.flying || (start + index) % DOT_TICKS) continue;
    ground.disc(point, 0.8 * radius, SHADOW, 0.5);
    over.spark(point, centreHeight(frame, point), radius + pixel, INK, 0.5);
    over.spark(point, centreHeight(frame, point), radius, colour, 1);
  }
}
