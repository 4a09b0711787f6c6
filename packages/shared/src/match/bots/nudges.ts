// Helping with a puck: foresee where the ball is going, pick a moment, and find the push that does most good.
import { toVec } from "../../course/shapes.ts";
import { BALL_RADIUS } from "../../motion/ball.ts";
import { clamp, direction, distance, type Vec } from "../../motion/exact.ts";
import { GHOST_ZONE, PUCK_RADIUS, touchCap } from "../pucks.ts";
import { rollOut, SUNK, turned, waitTicks } from "../solver/rehearsal.ts";
import type { Route } from "../solver/route.ts";
import { puttAt } from "../solver/search.ts";
import type { Thought } from "../solver/thought.ts";
import { cloneWorld, type Player, type World } from "../world.ts";
import { postsOf } from "./duties.ts";
import { estimate } from "./estimate.ts";
import { botsOf, type Forecast, IDLE, idleWhile, imagine, type Mind, type Nudge } from "./mind.ts";
import { error } from "./skill.ts";

const CONTACT = PUCK_RADIUS + BALL_RADIUS;
/** A puck needs this long to get into place, and a touch is planned no further ahead than that. */
const LEAST_LEAD_TICKS = 30;
const MOST_LEAD_TICKS = 70;
/** A plan that took so long that less than this is left is dropped. */
const LAST_CALL_TICKS = 15;
/** A puck draws back this far, in centimetres, and closes at this speed, a tick. */
const BACKSWING = 8;
const CLOSING_SPEED = 0.6;
/** How far a puck on a match's spring trails its cursor. */
const LAG_TICKS = 9;
const FOLLOW_THROUGH_TICKS = 9;
const PUSHES = Array.from({ length: 10 }, (_, index) => direction(index * 36));
/** A touch is kept for later unless it gains this many centimetres for each tick that the ball will yet roll. */
const WORTHWHILE = 0.04;

function ballAt({ tick, path }: Forecast, at: number): Vec {
  return path[clamp(at - tick, 0, path.length - 1)] as Vec;
}

/** The cursor leads the puck round to the far side of the ball, along with it, and then into it. */
export function nudgeCursor(nudge: Nudge, forecast: Forecast, tick: number, puck: Vec): Vec {
  const ball = ballAt(forecast, tick + LAG_TICKS);
  const push = turned(nudge.push, nudge.slipDegrees);
  const facing = puttAt(puck, ballAt(forecast, tick));
  const inLine = facing.x * push.x + facing.y * push.y > 0.3;
  const side = facing.x * push.y - facing.y * push.x > 0 ? 1 : -1;
  const towards = inLine ? push : turned(facing, 70 * side);
  const gap =
    CONTACT + (inLine ? Math.min(BACKSWING, CLOSING_SPEED * (nudge.tick - tick - LAG_TICKS)) : 2 * BACKSWING);
  return { x: ball.x - towards.x * gap + nudge.slip.x, y: ball.y - towards.y * gap + nudge.slip.y };
}

function* foresee(world: World, route: Route): Thought<Forecast> {
  const copy = imagine(world, route);
  const { tick } = copy;
  const path: Vec[] = [];
  const left = yield* rollOut(copy, route, () => void path.push({ x: copy.ball.x, y: copy.ball.y }));
  return { tick, path, left };
}

function* imagineAt(world: World, route: Route, tick: number): Thought<World> {
  const copy = imagine(world, route);
  yield* waitTicks(copy, tick - copy.tick);
  return copy;
}

/** Undefined if the puck would be a ghost there, or the ball out of reach. */
function* leftAfter(then: World, route: Route, push: Vec, cap: number): Thought<number | undefined> {
  const puck = { x: then.ball.x - push.x * CONTACT, y: then.ball.y - push.y * CONTACT };
  if (then.phase !== "rolling" || then.hiddenTicks > 0) return undefined;
  if (distance(puck, toVec(route.hole.cup)) < GHOST_ZONE) return undefined;
  const copy = cloneWorld(then);
  copy.ball.vx += push.x * cap;
  copy.ball.vy += push.y * cap;
  return yield* estimate(copy, route);
}

function* planNudge(
  { world, dice, skill }: Mind,
  route: Route,
  forecast: Forecast,
): Thought<Nudge | undefined> {
  const endTick = forecast.tick + forecast.path.length;
  const latest = Math.min(MOST_LEAD_TICKS, endTick - world.tick - 10);
  if (latest < LEAST_LEAD_TICKS) return undefined;
  const tick = world.tick + dice.between(LEAST_LEAD_TICKS, latest);
  const then = yield* imagineAt(world, route, tick);
  const twist = dice.between(0, 35);
  const pushes = PUSHES.map((push) => turned(push, twist));
  const lefts: number[] = [];
  for (const push of pushes)
    lefts.push((yield* leftAfter(then, route, push, touchCap(world))) ?? forecast.left);

  // The hand may slip either way, so a push is judged with its neighbours.
  const around = (index: number): number => lefts.at(index % lefts.length) as number;
  const likely = lefts.map((left, index) => (around(index - 1) + 3 * left + around(index + 1)) / 5);
  const best = Math.min(...likely);
  if (best > forecast.left - WORTHWHILE * (endTick - tick)) return undefined;
  if (tick - world.tick < LAST_CALL_TICKS) return undefined;
  return {
    tick,
    push: pushes[likely.indexOf(best)] as Vec,
    slipDegrees: error(dice, skill.touchDegrees),
    slip: { x: error(dice, skill.cursorCentimetres), y: error(dice, skill.cursorCentimetres) },
  };
}

/** After a surprise, only the touches that still help go ahead. */
function* reconsider({ world, plans }: Mind, route: Route, forecast: Forecast): Thought {
  for (const [seat, { tick, push }] of plans.nudges) {
    const left = yield* leftAfter(yield* imagineAt(world, route, tick), route, push, touchCap(world));
    if (left === undefined || left >= forecast.left) plans.nudges.delete(seat);
  }
}

/** Call on every beat, whether or not there is time to think. */
export function watchBall({ world, plans }: Mind): void {
  const { forecast, nudges } = plans;
  if (!forecast) return;
  for (const [seat, { tick }] of nudges) if (world.tick > tick + FOLLOW_THROUGH_TICKS) nudges.delete(seat);
  if (plans.surprised || distance(world.ball, ballAt(forecast, world.tick)) < 0.01) return;
  plans.surprised = true;
  plans.spent = 0;
}

export function* planNudges(mind: Mind, route: Route): Thought {
  const { plans, skill } = mind;
  const pause = (): Thought => {
    const until = mind.world.tick + skill.reactionTicks;
    return idleWhile(() => mind.world.tick < until);
  };
  /** When each seat may next look for a chance. */
  const nextLook = new Map<number, number>();

  for (;;) {
    yield* pause();
    const forecast = yield* foresee(mind.world, route);
    if (forecast.path.length === 0) return;
    plans.forecast = forecast;
    plans.surprised = false;
    yield* reconsider(mind, route, forecast);

    while (!plans.surprised) {
      const { tick, putter } = mind.world;
      const posts = postsOf(mind, putter);
      const bots = botsOf(mind.world);
      const isFree = ({ seat, spent }: Player): boolean =>
        !spent &&
        (seat !== putter || mind.world.players.length === 1) &&
        !posts.has(seat) &&
        !plans.nudges.has(seat) &&
        tick >= (nextLook.get(seat) ?? 0);
      const bot = forecast.left === SUNK ? undefined : bots.find(isFree);
      if (!bot) {
        yield IDLE;
        continue;
      }
      nextLook.set(bot.seat, tick + skill.reactionTicks);
      const nudge = yield* planNudge(mind, route, forecast);
      if (nudge) plans.nudges.set(bot.seat, nudge);
    }
  }
}
