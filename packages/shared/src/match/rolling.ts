import type { Layout } from "../course/layout.ts";
import { levelAt } from "../geometry/levels.ts";
import { type Ball, REST_SPEED, slowBall } from "../motion/ball.ts";
import { length, TICKS_PER_SECOND, toFloat32 } from "../motion/exact.ts";
import { groundNow } from "../obstacles/decks.ts";
import { nearestCup } from "../obstacles/extra-cups.ts";
import type { Mover } from "../obstacles/movers.ts";
import { frictionOn, surfaceAt } from "../obstacles/surfaces.ts";
import { carryBall } from "./bounces.ts";
import { dropsAsItTurns, overCup } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import { flyBall } from "./flying.ts";
import { standBall } from "./ground.ts";
import type { CourseTravel } from "./legs.ts";
import { touchBall } from "./pucks.ts";
import { holeOf, type World } from "./world.ts";

/**
 * No stroke lasts longer, except to let a flight end. Bumpers and boosts fade to nothing over the first two
 * thirds of it.
 */
export const STROKE_TICKS = 15 * TICKS_PER_SECOND;
/** A ball that moves less than this a tick, for this many ticks, is leaning on something. */
const STUCK_SPEED = 0.015;
const STUCK_TICKS = 20;

/** `pinned` is a stop in a place that the ball must be moved from. */
export type StrokeEnd = "rest" | "pinned" | "splash" | "fall" | "sunk";

function startTravel(world: World, layout: Layout, friction: number, events: GameEvents): CourseTravel {
  const age = world.tick - world.phaseTick;
  return {
    cup: nearestCup(holeOf(world), world.ball),
    layout,
    vigour: Math.max(0, 1 - (1.5 * age) / STROKE_TICKS),
    friction,
    restSpeed: REST_SPEED,
    legs: [],
    report: (kind, speed) => report(events, world, kind, speed),
  };
}

/** To what the wire carries. */
function roundTurn(ball: Ball): void {
  ball.qx = toFloat32(ball.qx);
  ball.qy = toFloat32(ball.qy);
  ball.qz = toFloat32(ball.qz);
  ball.qw = toFloat32(ball.qw);
}

function moveOffGround(
  world: World,
  layout: Layout,
  movers: Mover[],
  events: GameEvents,
): StrokeEnd | undefined {
  const overdue = world.tick - world.phaseTick >= STROKE_TICKS;
  const end = layout.rules.carry.some((carry) => carry(world))
    ? undefined
    : flyBall(world, startTravel(world, layout, 0, events), movers, overdue, events);
  roundTurn(world.ball);
  return end;
}

/** One tick of a stroke. Says how the stroke ended, if it did. */
export function rollBall(
  world: World,
  layout: Layout,
  movers: Mover[],
  events: GameEvents,
): StrokeEnd | undefined {
  if (world.hiddenTicks > 0) {
    if (--world.hiddenTicks === 0) report(events, world, "tunnel");
    return undefined;
  }
  const { ball } = world;
  if (ball.flying) return moveOffGround(world, layout, movers, events);
  standBall(ball, layout);
  const { x, y, vx, vy } = ball;
  const surface = surfaceAt(groundNow(layout, world), x, y);
  // It has stopped on the very edge of the water, which no leg counts as crossing.
  if (surface === "water") return "splash";
  const age = world.tick - world.phaseTick;
  const isOver = age >= STROKE_TICKS || world.stuckTicks >= STUCK_TICKS;

  const travel = startTravel(world, layout, frictionOn(surface), events);
  if (!isOver) for (const push of layout.rules.push) push(world, travel);
  if (isOver || !slowBall(ball, travel.friction, travel.restSpeed))
    return overCup(travel.cup, ball) ? "sunk" : "rest";
  touchBall(world, events);
  if (dropsAsItTurns(travel.cup, ball, vx, vy)) return "sunk";

  const end = carryBall(world, travel, movers, events);
  roundTurn(ball);
  world.stuckTicks = length(x - ball.x, y - ball.y) < STUCK_SPEED ? world.stuckTicks + 1 : 0;
  if (ball.flying) {
    // It may have taken off and bounced back within the tick.
    ball.z = Math.max(ball.z, levelAt(layout.levels, ball.x, ball.y));
    return undefined;
  }
  if (end === "hidden") standBall(ball, layout);
  if (end) return end === "hidden" ? undefined : end;
  for (const afterTravel of layout.rules.afterTravel) afterTravel(world, travel);
  return undefined;
}
