// All the bots of a room share one state. A budgeted task adds to its plans on every patch, and inputs.ts
// carries them out.

import { layoutOf } from "../course/layout.ts";
import { actedWithin } from "../match/players.ts";
import type { Rng } from "../match/rng.ts";
import { cloneWorld, holeOf, type Player, type World } from "../match/world.ts";
import { TICKS_PER_SECOND, type Vec } from "../motion/exact.ts";
import { type Gate, holdPlatesDown } from "../obstacles/gates.ts";
import { operatorsOf } from "../obstacles/machines.ts";
import type { HoleMachine } from "../solver/machines.ts";
import type { PlatePosition } from "../solver/plate-positions.ts";
import { gatesAhead, type Route } from "../solver/route.ts";
import { type RouteCache, type RouteSearch, routeSearch } from "../solver/route-cache.ts";
import type { Putt } from "../solver/simulate.ts";
import type { Task } from "../solver/task.ts";
import type { Skill } from "./skill.ts";

/** A puck is to meet the ball at this tick, and push it this way. */
export interface PlannedTouch {
  tick: number;
  push: Vec;
  /** The swing's errors. */
  slipDegrees: number;
  slip: Vec;
}

/** The ball's place at each tick from this one to the end of its stroke, if nobody touches it. */
export interface Forecast {
  tick: number;
  path: Vec[];
  /** The cost to go from its end. */
  cost: number;
}

/** A machine is to run from one tick until another, with pucks at these positions. */
export interface PlannedRun {
  positions: PlatePosition[];
  from: number;
  until: number;
}

/** The bots at one machine. */
export interface Crew {
  /** One for each position on its plates. */
  seats: number[];
  run?: PlannedRun;
  /** What the run was planned from. */
  plannedOn?: Forecast;
}

/** What holds until the phase or the turn changes. */
export interface Plans {
  since: number;
  /** The steps that the current decision has had. */
  spent: number;
  /** The best putt so far, and the tick that it is meant for. */
  choice?: { putt: Putt; tick: number };
  /** The choice once it is final, with its errors. */
  putt?: Putt & { tick: number };
  forecast?: Forecast;
  /** The ball has left the forecast's path. */
  diverged: boolean;
  /** By seat. */
  touches: Map<number, PlannedTouch>;
  crews: Map<HoleMachine, Crew>;
}

export interface BotState {
  world: World;
  rng: Rng;
  skill: Skill;
  routes: RouteCache;
  /** For the route that was last asked for. It goes on whenever there is nothing else to plan. */
  search?: RouteSearch;
  /** For each route that was asked for on this hole, the tick at which the bots stop waiting for it. */
  waitEnds: Map<RouteSearch, number>;
  /** The whole team's route, once it is known. */
  route?: Route;
  /** A person has steered the cube on this hole, so the bots leave it be. */
  cubeTaken: boolean;
  plans: Plans;
}

/** A task yields this when it has nothing to do until the next patch. */
export const IDLE = -1;
/** A person counts as being at the controls for this long after their last move. */
const PRESENT_SECONDS = 30;
/** How long a bot waits for a route, a gate or the cube; and in `free`, for a person to putt. */
export const PATIENCE_TICKS = 8 * TICKS_PER_SECOND;

export function* idleWhile(holds: () => boolean): Task {
  while (holds()) yield IDLE;
}

export function botsOf(world: World): Player[] {
  return world.players.filter(({ bot, connected }) => bot && connected);
}

export function activePeople(world: World): Player[] {
  return world.players.filter((player) => !player.bot && actedWithin(world, player, PRESENT_SECONDS));
}

/** If it is not finished in time, as much of it as there is. */
export function* routeFor(state: BotState, team: number): Task<Route> {
  const search = routeSearch(state.routes, holeOf(state.world), team);
  const waitEnd = state.waitEnds.get(search) ?? state.world.tick + PATIENCE_TICKS;
  state.waitEnds.set(search, waitEnd);
  state.search = search;
  yield* idleWhile(() => search.work !== undefined && state.world.tick < waitEnd);
  return search.route;
}

/**
 * A copy of the world to try things in. It has no pucks, and trusts the team to open the gates ahead.
 * A machine that is running under a rolling ball, or that a person holds, goes on running.
 */
export function cloneForPlanning(world: World, route: Route): World {
  const copy = cloneWorld({ ...world, mode: "free", players: [], card: [], strokes: 0 });
  for (const gate of gatesAhead(route, world.ball))
    holdPlatesDown(copy, layoutOf(route.hole).gates[gate] as Gate);
  const people = world.players.filter(({ bot }) => !bot);
  for (const machine of layoutOf(route.hole).machines) {
    const pucks = world.phase === "rolling" ? world.players : people;
    if (operatorsOf({ ...world, players: pucks }, route.hole, machine.plates).length > 0)
      holdPlatesDown(copy, machine);
  }
  return copy;
}
