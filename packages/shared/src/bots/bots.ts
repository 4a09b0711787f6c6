import type { Input } from "../match/inputs.ts";
import { createDice } from "../match/rng.ts";
import { playerAt, type World } from "../match/world.ts";
import type { Thought } from "../solver/task.ts";
import { moveHands } from "./hands.ts";
import { planNudges, watchBall } from "./nudges.ts";
import { planPutt } from "./putter.ts";
import { extendRoute, type RouteCache } from "./routes.ts";
import { BOT, type Skill } from "./skill.ts";
import { botsOf, IDLE, type Mind, peopleAtHand, routeFor } from "./state.ts";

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

function* decide(mind: Mind): Thought {
  const { world } = mind;
  const route = yield* routeFor(mind, botsOf(world).length + peopleAtHand(world).length);
  mind.route = route;
  if (world.phase === "aiming") yield* planPutt(mind, route);
  else if (world.phase === "rolling" && mind.skill.touches) yield* planNudges(mind, route);
}

/** Bots do not play on behind the backs of people who have all dropped. */
function isDeserted({ players }: World): boolean {
  return players.some(({ bot }) => !bot) && !players.some(({ bot, connected }) => !bot && connected);
}

export function createBots(seed: number, skill: Skill = BOT, routes: RouteCache = new WeakMap()): Bots {
  const dice = createDice(seed);
  let mind: Mind | undefined;
  let thought: Thought | undefined;
  /** The thought has nothing to do until the next beat. */
  let idle = false;
  let [hole, situation] = ["", ""];
  /** A thought can overrun its budget by a little. The next beat makes up for it. */
  let credit = 0;

  /** False if the bots have nothing to do in this world. */
  function observe(world: World): boolean {
    const holeNow = `${world.courseId} ${world.hole} ${world.holeTick}`;
    // A mind would keep its hole's course and routes in memory.
    if (holeNow !== hole) mind = undefined;
    hole = holeNow;
    idle = false;
    if (isDeserted(world) || !world.players.some(({ bot }) => bot)) {
      [thought, situation] = [undefined, ""];
      if (mind) mind.search = undefined;
      return false;
    }

    const now = `${world.phase} ${world.phaseTick} ${world.turn} ${world.players.length}`;
    if (!mind || now !== situation) {
      const plans = { since: world.tick, spent: 0, surprised: false, nudges: new Map() };
      mind = { waitEnds: new Map(), cubeTaken: false, ...mind, world, dice, skill, routes, plans };
      thought = decide(mind);
      situation = now;
    }
    mind.world = world;
    mind.cubeTaken ||= playerAt(world, world.cube.holder)?.bot === false;
    watchBall(mind);
    return true;
  }

  function plan(budgetSteps: number): number {
    if (!mind) return 0;
    const { search, plans } = mind;
    let taken = 0;
    if (!thought || idle) while (search?.work && taken < budgetSteps) taken += extendRoute(search);
    while (thought && !idle && taken < budgetSteps) {
      const next = thought.next();
      if (next.done) thought = undefined;
      else if (next.value === IDLE) idle = true;
      else {
        taken += next.value;
        plans.spent += next.value;
      }
    }
    return taken;
  }

  function progress(): number | undefined {
    if (mind && thought && !idle) return mind.plans.spent;
    return mind?.search?.work && Math.floor(mind.search.spent / DECISIONS_IN_A_ROUTE);
  }

  return {
    think(world, budgetSteps) {
      if (!observe(world)) return [];
      credit = Math.min(credit, 0) + budgetSteps;
      while (credit > 0 && progress() !== undefined) credit -= plan(credit);
      return moveHands(mind as Mind);
    },
    act: (world) => (observe(world) ? moveHands(mind as Mind) : []),
    plan,
    progress,
  };
}
