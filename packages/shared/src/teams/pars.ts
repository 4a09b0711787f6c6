import { MODELLED_PLAYER } from "../bots/skill.ts";
import type { Hole } from "../course/format.ts";
import { withPars } from "../course/write.ts";
import { extendRoute, type RouteCache, routeSearch } from "../solver/route-cache.ts";
import { SOLVER_STEPS } from "../solver/solve.ts";
import type { Task } from "../solver/task.ts";
import { playHole } from "./play.ts";

export type TeamPars = NonNullable<Hole["teamPars"]>;

export interface TeamProgress {
  /** Of the work, from 0 to 1. */
  share: number;
  /** For the sizes that are done. */
  pars: TeamPars;
  /** The budget ran out, so a par comes from fewer plays than were asked for, or is missing. */
  cutShort: boolean;
}

export const SIZES = [2, 4, 8, 16];
/** A hole in one stays under par, whatever the team. */
const LEAST_PAR = 2;
/** For each size. The mean is then good to about a third of a stroke. */
export const TEAM_PLAYS = 8;
/** The work pauses about this often, in steps: a millisecond or so. */
const SLICE = 1000;

/** Adds the par of a larger team that takes this many strokes, if it is lower than the par so far. */
export function withTeamPar(lonePar: number, pars: TeamPars, players: number, strokes: number): TeamPars {
  const par = Math.max(LEAST_PAR, Math.round(strokes));
  return par < (pars.at(-1)?.par ?? lonePar) ? [...pars, { players, par }] : pars;
}

/** Adds each play's strokes to `scores` as it ends. */
function* playTimes(hole: Hole, size: number, plays: number, routes: RouteCache, scores: number[]): Task {
  for (let seed = 1; seed <= plays; seed++)
    scores.push(yield* playHole(hole, { size, skill: MODELLED_PLAYER }, seed, routes));
}

/** How far the plays of one size of team have come. It has its `scores` once they are over. */
export interface TeamPlays {
  share: number;
  scores?: number[];
}

/** As the smaller teams would have left them, so that a size plays the same on its own as in its turn. */
function routesBefore(hole: Hole, players: number): RouteCache {
  const routes: RouteCache = new WeakMap();
  const search = routeSearch(routes, hole, players);
  if (SIZES.some((smaller) => smaller < players && routeSearch(routes, hole, smaller) === search))
    while (search.work) extendRoute(search);
  return routes;
}

/** The hole must have no team pars. The last report has the scores. */
export function* playTeam(
  hole: Hole,
  players: number,
  plays = TEAM_PLAYS,
  budget = SOLVER_STEPS,
  routes = routesBefore(hole, players),
): Generator<TeamPlays, void, void> {
  const scores: number[] = [];
  let [spent, pauseAt] = [0, SLICE];
  for (const steps of playTimes(hole, players, plays, routes, scores)) {
    spent += steps;
    if (spent >= budget) break;
    if (spent < pauseAt) continue;
    pauseAt = spent + SLICE;
    yield { share: Math.max(scores.length / plays, spent / budget) };
  }
  yield { share: 1, scores };
}

/** From the plays of each of `SIZES`. Its share is 1 as soon as no more of them could change the pars. */
export function progressOf(lonePar: number, teams: TeamPlays[], plays = TEAM_PLAYS): TeamProgress {
  let pars: TeamPars = [];
  let cutShort = false;
  for (const [index, players] of SIZES.entries()) {
    if ((pars.at(-1)?.par ?? lonePar) <= LEAST_PAR) break;
    const scores = teams[index]?.scores;
    if (!scores)
      return { share: teams.reduce((sum, { share }) => sum + share, 0) / SIZES.length, pars, cutShort };
    cutShort ||= scores.length < plays;
    if (scores.length === 0) continue;
    const mean = scores.reduce((sum, strokes) => sum + strokes) / scores.length;
    pars = withTeamPar(lonePar, pars, players, mean);
  }
  return { share: 1, pars, cutShort };
}

/**
 * The mean strokes of modelled teams, rounded, for each size at which that is below the par so far. A larger
 * team never has a higher par. Each size has `budget` steps, and the same arguments always give the same
 * result. The last report is of the finished work.
 */
export function* suggestTeamPars(
  hole: Hole,
  plays = TEAM_PLAYS,
  budget = SOLVER_STEPS,
): Generator<TeamProgress, TeamPars, void> {
  const routes: RouteCache = new WeakMap();
  const plain = withPars(hole, hole.par);
  const teams: TeamPlays[] = [];
  let progress = progressOf(hole.par, teams, plays);
  for (const [index, players] of SIZES.entries()) {
    if (progress.share === 1) break;
    for (const played of playTeam(plain, players, plays, budget, routes)) {
      teams[index] = played;
      progress = progressOf(hole.par, teams, plays);
      if (!played.scores) yield progress;
    }
  }
  yield progress;
  return progress.pars;
}
