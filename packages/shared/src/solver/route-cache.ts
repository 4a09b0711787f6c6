import type { Hole } from "../course/format.ts";
import { createRoute, type Route, searchRoute } from "./route.ts";
import type { Task } from "./task.ts";

/** 75 square metres. A route over all of the largest hole would take four times as long as bots wait for one. */
export const ROUTE_CELLS = 30_000;

export interface RouteSearch {
  route: Route;
  /** Undefined once the route is finished. */
  work?: Task;
  /** In steps. */
  spent: number;
}

/** By hole, and then by the number of pucks. The rooms on one hole can share its routes, and the work. */
export type RouteCache = WeakMap<Hole, Map<number, RouteSearch>>;

/** A lone puck, a pair, and as many as any gate could ask for each have a route of their own. */
export function routesOn(hole: Hole): number {
  return hole.gates.length + hole.drawbridges.length > 0 ? 3 : 1;
}

export function routeSearch(cache: RouteCache, hole: Hole, team: number): RouteSearch {
  const pucks = team < routesOn(hole) ? Math.max(1, team) : Infinity;
  const searches = cache.get(hole) ?? new Map<number, RouteSearch>();
  cache.set(hole, searches);
  if (!searches.has(pucks)) {
    const route = createRoute(hole);
    searches.set(pucks, { route, work: searchRoute(route, pucks, ROUTE_CELLS), spent: 0 });
  }
  return searches.get(pucks) as RouteSearch;
}

/** Does the next piece of the search, and returns the steps that it took. */
export function extendRoute(search: RouteSearch): number {
  const steps = search.work?.next().value ?? undefined;
  if (steps === undefined) search.work = undefined;
  search.spent += steps ?? 0;
  return steps ?? 0;
}
