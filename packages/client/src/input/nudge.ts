import { layoutOf } from "@oneball/shared/course/layout";
import { holeOf } from "@oneball/shared/match/world";
import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import { nearestCup } from "@oneball/shared/obstacles/extra-cups";
import type { Stage } from "../scene/stage-types.ts";
import type { Controller } from "./controller.ts";
import { groundHeading } from "./pull.ts";

// Keys and sticks push for a time instead of pointing. Each rate is for one second of a full push.
const PUCK_CM = 190;
const AIM_RADIANS = 1.8;
const POWER = 0.9;
const VIEW_RADIANS = 1.6;
const VIEW_ZOOM = 2.5;
const VIEW_PIXELS = 500;

const FIRST_POWER = 0.5;
const LEAST_POWER = 0.03;
/** With no pointer to look for, a puck that left the course would be lost. In centimetres. */
const PUCK_MARGIN = 20;

/** The first press draws an arrow at the cup, and the second putts. */
export function aimOrPutt(controller: Controller): void {
  const world = controller.world();
  if (controller.arrow()) controller.release();
  else if (world) {
    const [x, y] = nearestCup(holeOf(world), world.ball);
    aimAt(controller, Math.atan2(y - world.ball.y, x - world.ball.x), FIRST_POWER);
  }
}

function aimAt(controller: Controller, angle: number, power: number): void {
  controller.aim({ x: Math.cos(angle) * power, y: Math.sin(angle) * power });
}

/** Turns and lengthens the arrow or, if there is none, leads the puck. `push` is in seconds, along the screen's axes. */
export function nudge(controller: Controller, stage: Stage, push: Vec): void {
  const [arrow, world] = [controller.arrow(), controller.world()];
  if (!world || (push.x === 0 && push.y === 0)) return;
  if (arrow) {
    const power = clamp(length(arrow.x, arrow.y) - push.y * POWER, LEAST_POWER, 1);
    aimAt(controller, Math.atan2(arrow.y, arrow.x) + push.x * AIM_RADIANS, power);
    return;
  }
  const { x, y } = controller.cursor();
  const heading = groundHeading(stage, { x, y }, push);
  const travel = length(push.x, push.y) * PUCK_CM;
  const { minX, minY, maxX, maxY } = layoutOf(holeOf(world)).bounds;
  controller.steer({
    x: clamp(x + heading.x * travel, minX - PUCK_MARGIN, maxX + PUCK_MARGIN),
    y: clamp(y + heading.y * travel, minY - PUCK_MARGIN, maxY + PUCK_MARGIN),
  });
}

/** The view goes the way of the push, so the ground goes the other way. */
export function panView({ camera }: Stage, push: Vec): void {
  if (push.x || push.y) camera.pan(-push.x * VIEW_PIXELS, -push.y * VIEW_PIXELS);
}

/** Sideways turns the view, and up zooms in. */
export function nudgeView({ camera }: Stage, push: Vec): void {
  if (push.x) camera.turn(push.x * VIEW_RADIANS);
  if (push.y) camera.zoom(VIEW_ZOOM ** -push.y);
}
