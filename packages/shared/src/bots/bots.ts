import type { Input } from "../match/inputs.ts";
import { createRng } from "../match/rng.ts";
import { playerAt, type World } from "../match/world.ts";
import { extendRoute, type RouteCache } from "../solver/route-cache.ts";
import type { Task } from "../solver/task.ts";
import { botInputs } from "./inputs.ts";
import { planPutt } from "./putter.ts";
import { BOT, type Skill } from "./skill.ts";
import { activePeople, type BotState, botsOf, IDLE, routeFor } from "./state.ts";
import { planTouches, watchBall } from "./touches.ts";

/** Steps a patch that are enough for good play: about a millisecond. With fewer, bots try less. */
export const BOT_STEPS = 600;
/** A route serves a whole hole, so it may take as many steps as this many decisions before it gives way. */
const DECISIONS_IN_A_ROUTE = 8;

/** They play every seat with `bot` set. Each patch takes one call of `think`, or one of `act`. */
export interface Bots {
  /** Plans and then acts, for a match that has a budget to itself. */
  think(world: World, budgetSteps: number): Input[];
  /** The inputs for the next step, from the plans so far. */
  act(world: World): Input[];
  /** Works on the current decision or route, for about this many steps at most. Returns the steps taken. */
  plan(budgetSteps: number): number;
  /** The steps that the current work has had. Undefined if there is nothing more for this patch. */
  progress(): number | undefined;
}

function* decide(state: BotState): Task {
  const { world } = state;
  const route = yield* routeFor(state, botsOf(world).length + activePeople(world).length);
  state.route = route;
  if (world.phase === "aiming") yield* planPutt(state, route);
  else if (world.phase === "rolling" && state.skill.touches) yield* planTouches(state, route);
}

/** Bots do not play on while every person is disconnected. */
function isDeserted({ players }: World): boolean {
  return players.some(({ bot }) => !bot) && !players.some(({ bot, connected }) => !bot && connected);
}

export function createBots(seed: number, skill: Skill = BOT, routes: RouteCache = new WeakMap()): Bots {
  const rng = createRng(seed);
  let state: BotState | undefined;
  let task: Task | undefined;
  /** The task has nothing to do until the next patch. */
  let idle = false;
  let [hole, situation] = ["", ""];
  /** A task can overrun its budget by a little. The next patch makes up for it. */
  let credit = 0;

  /** False if the bots have nothing to do in this world. */
  function observe(world: World): boolean {
    const holeNow = `${world.courseId} ${world.hole} ${world.holeTick}`;
    // An earlier hole's state would keep its course and routes in memory.
    if (holeNow !== hole) state = undefined;
    hole = holeNow;
    idle = false;
    if (isDeserted(world) || !world.players.some(({ bot }) => bot)) {
      [task, situation] = [undefined, ""];
      if (state) state.search = undefined;
      return false;
    }

    const now = `${world.phase} ${world.phaseTick} ${world.turn} ${world.players.length}`;
    if (!state || now !== situation) {
      const plans = { since: world.tick, spent: 0, diverged: false, touches: new Map(), crews: new Map() };
      state = { waitEnds: new Map(), cubeTaken: false, ...state, world, rng, skill, routes, plans };
      task = decide(state);
      situation = now;
    }
    state.world = world;
    state.cubeTaken ||= playerAt(world, world.cube.holder)?.bot === false;
    watchBall(state);
    return true;
  }

  function plan(budgetSteps: number): number {
    if (!state) return 0;
    const { search, plans } = state;
    let taken = 0;
    if (!task || idle) while (search?.work && taken < budgetSteps) taken += extendRoute(search);
    while (task && !idle && taken < budgetSteps) {
      const next = task.next();
      if (next.done) task = undefined;
      else if (next.value === IDLE) idle = true;
      else {
        taken += next.value;
        plans.spent += next.value;
      }
    }
    return taken;
  }

  function progress(): number | undefined {
    if (state && task && !idle) return state.plans.spent;
    return state?.search?.work && Math.floor(state.search.spent / DECISIONS_IN_A_ROUTE);
  }

  return {
    think(world, budgetSteps) {
      if (!observe(world)) return [];
      credit = Math.min(credit, 0) + budgetSteps;
      while (credit > 0 && progress() !== undefined) credit -= plan(credit);
      return botInputs(state as BotState);
    },
    act: (world) => (observe(world) ? botInputs(state as BotState) : []),
    plan,
    progress,
  };
}
