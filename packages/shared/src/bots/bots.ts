import type { Input } from "../match/inputs.ts";
import { createRng } from "../match/rng.ts";
import { playerAt, type World } from "../match/world.ts";
import type { Task } from "../solver/task.ts";
import { moveHands } from "./hands.ts";
import { planNudges, watchBall } from "./nudges.ts";
import { planPutt } from "./putter.ts";
import { extendRoute, type RouteCache } from "./routes.ts";
import { BOT, type Skill } from "./skill.ts";
import { type BotState, botsOf, IDLE, peopleAtHand, routeFor } from "./state.ts";

/** Steps of thought a beat that are enough for good play: about a millisecond. With fewer, bots try less. */
export const BOT_STEPS = 600;
/** A route serves a whole hole, so it may take as many steps as this many decisions before it gives way. */
const DECISIONS_IN_A_ROUTE = 8;

/** They play every seat with `bot` set. Each beat takes one call of `think`, or one of `act`. */
export interface Bots {
  /** Thinks and then acts, for a match that has a budget to itself. */
  think(world: World, budgetSteps: number): Input[];
  /** The inputs for the next step, from what has been thought so far. */
  act(world: World): Input[];
  /** Works on the decision or the route in hand, for about this many steps at most. Returns the steps taken. */
  plan(budgetSteps: number): number;
  /** The steps that the work in hand has had. Undefined if there is nothing more for this beat. */
  progress(): number | undefined;
}

function* decide(state: BotState): Task {
  const { world } = state;
  const route = yield* routeFor(state, botsOf(world).length + peopleAtHand(world).length);
  state.route = route;
  if (world.phase === "aiming") yield* planPutt(state, route);
  else if (world.phase === "rolling" && state.skill.touches) yield* planNudges(state, route);
}

/** Bots do not play on behind the backs of people who have all dropped. */
function isDeserted({ players }: World): boolean {
  return players.some(({ bot }) => !bot) && !players.some(({ bot, connected }) => !bot && connected);
}

export function createBots(seed: number, skill: Skill = BOT, routes: RouteCache = new WeakMap()): Bots {
  const rng = createRng(seed);
  let state: BotState | undefined;
  let task: Task | undefined;
  /** The thought has nothing to do until the next beat. */
  let idle = false;
  let [hole, situation] = ["", ""];
  /** A thought can overrun its budget by a little. The next beat makes up for it. */
  let credit = 0;

  /** False if the bots have nothing to do in this world. */
  function observe(world: World): boolean {
    const holeNow = `${world.courseId} ${world.hole} ${world.holeTick}`;
    // A mind would keep its hole's course and routes in memory.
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
      const plans = { since: world.tick, spent: 0, surprised: false, nudges: new Map() };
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
      return moveHands(state as BotState);
    },
    act: (world) => (observe(world) ? moveHands(state as BotState) : []),
    plan,
    progress,
  };
}
