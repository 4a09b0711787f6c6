// Helping with a puck: forecast the ball's path, pick a tick, and find the push that does most good.

import { bounceOffPuck, isInRing } from "../match/pucks.ts";
import { cloneWorld, type Player, type World } from "../match/world.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import type { Route } from "../solver/route.ts";
import { rollOut, SUNK, turned, waitTicks } from "../solver/simulate.ts";
import type { Task } from "../solver/task.ts";
import { reservedUntil } from "./deference.ts";
import { platePositionsOf } from "./duties.ts";
import { estimate } from "./estimate.ts";
import { planRuns } from "./machines.ts";
import { isOperator } from "./operators.ts";
import { error } from "./skill.ts";
import {
  type BotState,
  botsOf,
  cloneForPlanning,
  type Forecast,
  IDLE,
  idleWhile,
  type PlannedTouch,
} from "./state.ts";
import { ballAt, CONTACT, swingFor } from "./swings.ts";

/** A puck needs this long to get into place, and a touch is planned no further ahead than that. */
const LEAST_LEAD_TICKS = 30;
const MOST_LEAD_TICKS = 55;
/** A plan that took so long that less than this remains is dropped. */
const LEAST_REMAINING_TICKS = 20;
/** Swings at one path spoil each other, so a team has one under way for this many players. */
const PLAYERS_A_SWING = 8;
const FOLLOW_THROUGH_TICKS = 9;
const PUSH_DEGREES = 36;
const PUSHES = Array.from({ length: 360 / PUSH_DEGREES }, (_, index) => direction(index * PUSH_DEGREES));
/** A touch is kept for later unless it gains this many centimetres for each tick that the ball will yet roll. */
const WORTHWHILE = 0.03;
/** A touch is not tried if a likely slip would lose more than this many centimetres, as a penalty does. */
const MOST_RISKED = 50;

function* forecastPath(world: World, route: Route): Task<Forecast> {
  const copy = cloneForPlanning(world, route);
  const { tick } = copy;
  const path: Vec[] = [];
  const cost = yield* rollOut(copy, route, () => void path.push({ x: copy.ball.x, y: copy.ball.y }));
  return { tick, path, cost };
}

function* simulateUntil(world: World, route: Route, tick: number): Task<World> {
  const copy = cloneForPlanning(world, route);
  yield* waitTicks(copy, tick - copy.tick);
  return copy;
}

/** Undefined if the puck would be intangible there, or the ball out of reach. */
function* costAfter(then: World, route: Route, push: Vec): Task<number | undefined> {
  const { x, y, vx, vy } = then.ball;
  const { swing, normal } = swingFor({ x: vx, y: vy }, push);
  const puck = { x: x - normal.x * CONTACT, y: y - normal.y * CONTACT };
  if (then.phase !== "rolling" || then.hiddenTicks > 0 || isInRing(then, puck)) return undefined;
  const copy = cloneWorld(then);
  bounceOffPuck(copy.ball, normal, swing);
  return yield* estimate(copy, route);
}

function* planTouch(
  { world, rng, skill }: BotState,
  route: Route,
  forecast: Forecast,
): Task<PlannedTouch | undefined> {
  const endTick = forecast.tick + forecast.path.length;
  const latest = Math.min(MOST_LEAD_TICKS, endTick - world.tick - 10);
  const soonest = Math.max(LEAST_LEAD_TICKS, skill.defers ? reservedUntil(world, forecast) - world.tick : 0);
  if (latest < soonest) return undefined;
  const tick = world.tick + rng.between(soonest, latest);
  const then = yield* simulateUntil(world, route, tick);
  const twist = rng.between(0, PUSH_DEGREES - 1);
  const pushes = PUSHES.map((push) => turned(push, twist));
  const costs: number[] = [];
  for (const push of pushes) costs.push((yield* costAfter(then, route, push)) ?? forecast.cost);

  // A swing may slip either way, so a push is judged with its neighbours.
  const around = (index: number): number => costs.at(index % costs.length) as number;
  const likely = costs.map((cost, index) => (around(index - 1) + 3 * cost + around(index + 1)) / 5);
  const best = Math.min(...likely);
  if (best > forecast.cost - WORTHWHILE * (endTick - tick)) return undefined;
  const index = likely.indexOf(best);
  const reach = Math.ceil((1.5 * skill.touchDegrees) / PUSH_DEGREES);
  const worst = Math.max(...Array.from({ length: 2 * reach + 1 }, (_, off) => around(index + off - reach)));
  // What a person's touch has gained is not to be risked at all.
  const isTheirs =
    skill.defers && world.players.some(({ bot, spent, seat }) => !bot && spent && seat !== world.putter);
  if (worst > forecast.cost + (isTheirs ? 0 : MOST_RISKED)) return undefined;
  if (tick - world.tick < LEAST_REMAINING_TICKS) return undefined;
  return {
    tick,
    push: pushes[index] as Vec,
    slipDegrees: error(rng, skill.touchDegrees),
    slip: { x: error(rng, skill.cursorCentimetres), y: error(rng, skill.cursorCentimetres) },
  };
}

/** After the ball has left its forecast, only the touches that still help, and can still be got to, go ahead. */
function* reconsider({ world, plans }: BotState, route: Route, forecast: Forecast): Task {
  for (const [seat, { tick, push }] of plans.touches) {
    const inTime = tick - world.tick >= LEAST_LEAD_TICKS;
    const cost = inTime ? yield* costAfter(yield* simulateUntil(world, route, tick), route, push) : undefined;
    if (cost === undefined || cost >= forecast.cost) plans.touches.delete(seat);
  }
}

/** Call on every patch, whether or not there is budget to plan. */
export function watchBall({ world, plans, skill }: BotState): void {
  const { forecast, touches } = plans;
  if (!forecast) return;
  const reserved = skill.defers && touches.size > 0 ? reservedUntil(world, forecast) : 0;
  for (const [seat, { tick }] of touches) {
    if (world.tick > tick + FOLLOW_THROUGH_TICKS || tick < reserved) touches.delete(seat);
  }
  if (plans.diverged || distance(world.ball, ballAt(forecast, world.tick)) < 0.01) return;
  plans.diverged = true;
  plans.spent = 0;
  if (skill.defers) touches.clear();
}

export function* planTouches(state: BotState, route: Route): Task {
  const { plans, skill, rng } = state;
  const pause = (): Task => {
    const until = state.world.tick + skill.reactionTicks;
    return idleWhile(() => state.world.tick < until);
  };
  /** When each seat may next look for a chance. */
  const nextLook = new Map<number, number>();

  for (;;) {
    yield* pause();
    const forecast = yield* forecastPath(state.world, route);
    if (forecast.path.length === 0) return;
    plans.forecast = forecast;
    plans.diverged = false;
    yield* reconsider(state, route, forecast);

    while (!plans.diverged) {
      yield* planRuns(state, route, forecast);
      const { tick, putter } = state.world;
      const platePositions = platePositionsOf(state, putter);
      const bots = botsOf(state.world);
      const isFree = ({ seat, spent }: Player): boolean =>
        !spent &&
        !platePositions.has(seat) &&
        !isOperator(state, seat) &&
        !plans.touches.has(seat) &&
        tick >= (nextLook.get(seat) ?? 0);
      const free = bots.filter(isFree);
      const isCrowded = plans.touches.size >= state.world.players.length / PLAYERS_A_SWING;
      const bot = forecast.cost === SUNK || isCrowded || free.length === 0 ? undefined : rng.pick(free);
      if (!bot) {
        yield IDLE;
        continue;
      }
      nextLook.set(bot.seat, tick + skill.reactionTicks);
      const touch = yield* planTouch(state, route, forecast);
      if (touch && !(skill.defers && plans.diverged)) plans.touches.set(bot.seat, touch);
    }
  }
}
