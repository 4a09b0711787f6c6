import { MODELLED_HAND } from "../bots/skill.ts";
import type { Hole } from "../course/format.ts";
import { withPars } from "../course/write.ts";
import type { RouteCache } from "../solver/route-cache.ts";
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

const SIZES = [2, 4, 8, 16];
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
    scores.push(yield* playHole(hole, { size, skill: MODELLED_HAND }, seed, routes));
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
  let pars: TeamPars = [];
  let cutShort = false;
  for (const [index, players] of SIZES.entries()) {
    const smallerTeams = pars.at(-1)?.par ?? hole.par;
    if (smallerTeams <= LEAST_PAR) break;
    const scores: number[] = [];
    let [spent, pauseAt] = [0, SLICE];
    for (const steps of playTimes(plain, players, plays, routes, scores)) {
      spent += steps;
      if (spent >= budget) break;
      if (spent < pauseAt) continue;
      pauseAt = spent + SLICE;
      const share = (index + Math.max(scores.length / plays, spent / budget)) / SIZES.length;
      yield { share, pars, cutShort };
    }
    cutShort ||= scores.length < plays;
    if (scores.length === 0) continue;
    const mean = scores.reduce((sum, strokes) => sum + strokes) / scores.length;
    pars = withTeamPar(hole.par, pars, players, mean);
  }
  yield { share: 1, pars, cutShort };
  return pars;
}
