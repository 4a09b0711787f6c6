// All the bots of a room share one mind. It thinks a little on every beat and leaves plans, which the
// bots' hands carry out.

import { layoutOf } from "../../course/layout.ts";
import type { Vec } from "../../motion/exact.ts";
import type { Dice } from "../dice.ts";
import { actedWithin } from "../players.ts";
import type { Putt } from "../solver/rehearsal.ts";
import { findRoute, gatesAhead, type Route } from "../solver/route.ts";
import type { Thought } from "../solver/thought.ts";
import { cloneWorld, holeOf, type Player, type World } from "../world.ts";
import type { Skill } from "./skill.ts";

/** A puck is to meet the ball at this tick, and push it this way. */
export interface Nudge {
  tick: number;
  push: Vec;
  /** The hand's errors. */
  slipDegrees: number;
  slip: Vec;
}

/** The ball's place at each tick from this one to the end of its stroke, if nobody touches it. */
export interface Forecast {
  tick: number;
  path: Vec[];
  left: number;
}

/** What holds until the phase or the turn changes. */
export interface Plans {
  since: number;
  /** When it first fell to a bot to putt. */
  askedTick?: number;
  putt?: Putt & { tick: number };
  forecast?: Forecast;
  /** By seat. */
  nudges: Map<number, Nudge>;
}

export interface Mind {
  world: World;
  dice: Dice;
  skill: Skill;
  /** For this hole, by the number of pucks. A search is kept, so that a change of plan does not waste it. */
  routes: Map<number, { search: Thought<Route>; route?: Route }>;
  /** The whole team's route, once it is known. */
  route?: Route;
  /** A person has steered the cube on this hole, so the bots leave it be. */
  cubeTaken: boolean;
  plans: Plans;
}

/** A thought yields this when it has nothing to do until the next beat. */
export const IDLE = -1;
/** A person counts as being at the controls for this long after their last move. */
const PRESENT_SECONDS = 30;
/** A route over the largest hole would take four times the server's memory and the team's patience. */
const ROUTE_SQUARE_METRES = 75;

export function* idleWhile(holds: () => boolean): Thought {
  while (holds()) yield IDLE;
}

export function botsOf(world: World): Player[] {
  return world.players.filter(({ bot, connected }) => bot && connected);
}

export function peopleAtHand(world: World): Player[] {
  return world.players.filter((player) => !player.bot && actedWithin(world, player, PRESENT_SECONDS));
}

export function* routeFor({ world, routes }: Mind, team: number): Thought<Route> {
  const hole = holeOf(world);
  // One route for each of: a lone puck, a pair, and as many as any gate could ask for.
  const pucks = hole.gates.length > 0 && team <= 2 ? team : Infinity;
  const entry = routes.get(pucks) ?? { search: findRoute(hole, pucks, ROUTE_SQUARE_METRES) };
  routes.set(pucks, entry);
  while (!entry.route) {
    const next = entry.search.next();
    if (next.done) entry.route = next.value;
    else yield next.value;
  }
  return entry.route;
}

/** A copy of the world to try things in. It has no pucks, and trusts the team to open the gates ahead. */
export function imagine(world: World, route: Route): World {
  const copy = cloneWorld({ ...world, mode: "free", players: [], card: [], strokes: 0 });
  for (const gate of gatesAhead(route, world.ball)) {
    for (const plate of layoutOf(route.hole).gates[gate]?.plates ?? []) copy.plates[plate] = 0xffff;
  }
  return copy;
}
