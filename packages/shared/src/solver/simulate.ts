import type { Input } from "../match/inputs.ts";
import { step } from "../match/step.ts";
import { cloneWorld, type World } from "../match/world.ts";
import { dropOrientation, FULL_FORCE } from "../motion/ball.ts";
import { direction, type Vec } from "../motion/exact.ts";
import { costToGoIn, type Route } from "./route.ts";
import { stepWhile } from "./stepping.ts";
import { type Task, weightOf } from "./task.ts";

/** A direction of length 1, and a share of full power. */
export interface Putt extends Vec {
  power: number;
}

/** Costs to go, in centimetres. Sinking is worth about a missed short putt, and a penalty costs a long putt. */
export const SUNK = -40;
const PENALTY = 100;
/** The search for a free spot, which a stroke can end with, in ticks' worth. */
const RELIEF_TICKS = 100;

export function turned({ x, y }: Vec, degrees: number): Vec {
  const turn = direction(degrees);
  return { x: x * turn.x - y * turn.y, y: y * turn.x + x * turn.y };
}

export function rollOf({ x, y, power }: Putt, seat: number): Input {
  return { type: "roll", seat, x, y, force: power * FULL_FORCE };
}

export function waitTicks(world: World, ticks: number): Task {
  const until = world.tick + ticks;
  return stepWhile(world, () => world.tick < until);
}

/**
 * Plays the stroke under way to its end, in place, and returns the cost to go from there.
 * `onTick` can cut that short, by saying where the ball will stop.
 */
export function* rollOut(world: World, route: Route, onTick?: () => Vec | undefined): Task<number> {
  const { ball } = world;
  dropOrientation(ball);
  const last = { x: ball.x, y: ball.y };
  let stop: Vec | undefined;
  yield* stepWhile(world, () => {
    if (world.phase !== "rolling") return false;
    stop = onTick?.();
    last.x = ball.x;
    last.y = ball.y;
    return !stop;
  });
  if (stop) return costToGoIn(world, route, stop);
  if (world.phase === "sunk") return SUNK;
  if (world.phase === "splash" || world.phase === "fall")
    return PENALTY + costToGoIn(world, route, { x: world.lieX, y: world.lieY });
  if (ball.x !== last.x || ball.y !== last.y) yield RELIEF_TICKS * weightOf(route.hole);
  return costToGoIn(world, route, ball);
}

export interface Trial {
  putt: Putt;
  cost: number;
}

export interface Outcome extends Trial {
  /** The world as the stroke left it. */
  world: World;
}

/** A copy of the world, in which its first player has just made the putt. */
export function afterPutt(start: World, putt: Putt): World {
  const world = cloneWorld(start);
  step(world, [rollOf(putt, world.players[0]?.seat ?? 0)]);
  return world;
}

export function* simulate(start: World, putt: Putt, route: Route): Task<Outcome> {
  const world = afterPutt(start, putt);
  return { putt, world, cost: yield* rollOut(world, route) };
}
