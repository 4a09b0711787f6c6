// Helping with a puck: foresee where the ball is going, pick a moment, and find the push that does most good.

import { bounceOffPuck, GHOST_ZONE, ghostRings } from "../match/pucks.ts";
import { cloneWorld, type Player, type World } from "../match/world.ts";
import { direction, distance, type Vec } from "../motion/exact.ts";
import type { Route } from "../solver/route.ts";
import { rollOut, SUNK, turned, waitTicks } from "../solver/simulate.ts";
import type { Task } from "../solver/task.ts";
import { peoplesChance } from "./deference.ts";
import { platePositionsOf } from "./duties.ts";
import { estimate } from "./estimate.ts";
import { error } from "./skill.ts";
import { type BotState, botsOf, type Forecast, IDLE, idleWhile, imagine, type Nudge } from "./state.ts";
import { ballAt, CONTACT, swingFor } from "./swings.ts";

/** A puck needs this long to get into place, and a touch is planned no further ahead than that. */
const LEAST_LEAD_TICKS = 30;
const MOST_LEAD_TICKS = 55;
/** A plan that took so long that less than this is left is dropped. */
const LAST_CALL_TICKS = 20;
/** Swings at one path spoil each other, so a team has one under way for this many players. */
const PLAYERS_A_SWING = 8;
const FOLLOW_THROUGH_TICKS = 9;
const PUSH_DEGREES = 36;
const PUSHES = Array.from({ length: 360 / PUSH_DEGREES }, (_, index) => direction(index * PUSH_DEGREES));
/** A touch is kept for later unless it gains this many centimetres for each tick that the ball will yet roll. */
const WORTHWHILE = 0.03;
/** A touch is not tried if a likely slip would lose more than this many centimetres, as a penalty does. */
const MOST_RISKED = 50;

function* foresee(world: World, route: Route): Task<Forecast> {
  const copy = imagine(world, route);
  const { tick } = copy;
  const path: Vec[] = [];
  const left = yield* rollOut(copy, route, () => void path.push({ x: copy.ball.x, y: copy.ball.y }));
  return { tick, path, left };
}

function* imagineAt(world: World, route: Route, tick: number): Task<World> {
  const copy = imagine(world, route);
  yield* waitTicks(copy, tick - copy.tick);
  return copy;
}

/** Undefined if the puck would be a ghost there, or the ball out of reach. */
function* leftAfter(then: World, route: Route, push: Vec): Task<number | undefined> {
  const { x, y, vx, vy } = then.ball;
  const { swing, normal } = swingFor({ x: vx, y: vy }, push);
  const puck = { x: x - normal.x * CONTACT, y: y - normal.y * CONTACT };
  if (then.phase !== "rolling" || then.hiddenTicks > 0) return undefined;
  if (ghostRings(then).some((centre) => distance(puck, centre) < GHOST_ZONE)) return undefined;
  const copy = cloneWorld(then);
  bounceOffPuck(copy.ball, normal, swing);
  return yield* estimate(copy, route);
}

function* planNudge(
  { world, rng, skill }: BotState,
  route: Route,
  forecast: Forecast,
): Task<Nudge | undefined> {
  const endTick = forecast.tick + forecast.path.length;
  const latest = Math.min(MOST_LEAD_TICKS, endTick - world.tick - 10);
  const soonest = Math.max(LEAST_LEAD_TICKS, skill.defers ? peoplesChance(world, forecast) - world.tick : 0);
  if (latest < soonest) return undefined;
  const tick = world.tick + rng.between(soonest, latest);
  const then = yield* imagineAt(world, route, tick);
  const twist = rng.between(0, PUSH_DEGREES - 1);
  const pushes = PUSHES.map((push) => turned(push, twist));
  const lefts: number[] = [];
  for (const push of pushes) lefts.push((yield* leftAfter(then, route, push)) ?? forecast.left);

  // The hand may slip either way, so a push is judged with its neighbours.
  const around = (index: number): number => lefts.at(index % lefts.length) as number;
  const likely = lefts.map((left, index) => (around(index - 1) + 3 * left + around(index + 1)) / 5);
  const best = Math.min(...likely);
  if (best > forecast.left - WORTHWHILE * (endTick - tick)) return undefined;
  const index = likely.indexOf(best);
  const reach = Math.ceil((1.5 * skill.touchDegrees) / PUSH_DEGREES);
  const worst = Math.max(...Array.from({ length: 2 * reach + 1 }, (_, off) => around(index + off - reach)));
  // What a person's touch has gained is not to be risked at all.
  const isTheirs =
    skill.defers && world.players.some(({ bot, spent, seat }) => !bot && spent && seat !== world.putter);
  if (worst > forecast.left + (isTheirs ? 0 : MOST_RISKED)) return undefined;
  if (tick - world.tick < LAST_CALL_TICKS) return undefined;
  return {
    tick,
    push: pushes[index] as Vec,
    slipDegrees: error(rng, skill.touchDegrees),
    slip: { x: error(rng, skill.cursorCentimetres), y: error(rng, skill.cursorCentimetres) },
  };
}

/** After a surprise, only the touches that still help, and can still be got to, go ahead. */
function* reconsider({ world, plans }: BotState, route: Route, forecast: Forecast): Task {
  for (const [seat, { tick, push }] of plans.nudges) {
    const inTime = tick - world.tick >= LEAST_LEAD_TICKS;
    const left = inTime ? yield* leftAfter(yield* imagineAt(world, route, tick), route, push) : undefined;
    if (left === undefined || left >= forecast.left) plans.nudges.delete(seat);
  }
}

/** Call on every beat, whether or not there is time to think. */
export function watchBall({ world, plans, skill }: BotState): void {
  const { forecast, nudges } = plans;
  if (!forecast) return;
  const theirsUntil = skill.defers && nudges.size > 0 ? peoplesChance(world, forecast) : 0;
  for (const [seat, { tick }] of nudges) {
    if (world.tick > tick + FOLLOW_THROUGH_TICKS || tick < theirsUntil) nudges.delete(seat);
  }
  if (plans.surprised || distance(world.ball, ballAt(forecast, world.tick)) < 0.01) return;
  plans.surprised = true;
  plans.spent = 0;
  if (skill.defers) nudges.clear();
}

export function* planNudges(state: BotState, route: Route): Task {
  const { plans, skill, rng } = state;
  const pause = (): Task => {
    const until = state.world.tick + skill.reactionTicks;
    return idleWhile(() => state.world.tick < until);
  };
  /** When each seat may next look for a chance. */
  const nextLook = new Map<number, number>();

  for (;;) {
    yield* pause();
    const forecast = yield* foresee(state.world, route);
    if (forecast.path.length === 0) return;
    plans.forecast = forecast;
    plans.surprised = false;
    yield* reconsider(state, route, forecast);

    while (!plans.surprised) {
      const { tick, putter } = state.world;
      const posts = platePositionsOf(state, putter);
      const bots = botsOf(state.world);
      const isFree = ({ seat, spent }: Player): boolean =>
        !spent && !posts.has(seat) && !plans.nudges.has(seat) && tick >= (nextLook.get(seat) ?? 0);
      const free = bots.filter(isFree);
      const isCrowded = plans.nudges.size >= state.world.players.length / PLAYERS_A_SWING;
      const bot = forecast.left === SUNK || isCrowded || free.length === 0 ? undefined : rng.pick(free);
      if (!bot) {
        yield IDLE;
        continue;
      }
      nextLook.set(bot.seat, tick + skill.reactionTicks);
      const nudge = yield* planNudge(state, route, forecast);
      if (nudge && !(skill.defers && plans.surprised)) plans.nudges.set(bot.seat, nudge);
    }
  }
}
