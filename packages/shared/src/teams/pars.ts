import type { RouteCache } from "../bots/routes.ts";
import { MODELLED_HAND } from "../bots/skill.ts";
import type { Hole } from "../course/format.ts";
import type { Task } from "../solver/task.ts";
import { playHole } from "./play.ts";

export type TeamPars = NonNullable<Hole["teamPars"]>;

const SIZES = [2, 4, 8, 16];
/** A hole in one stays under par, whatever the team. */
const LEAST_PAR = 2;
/** For each size. The mean is then good to about a third of a stroke. */
const PLAYS = 8;

/**
 * The mean strokes of modelled teams, rounded, for each size at which that is below the par so far. A larger
 * team never has a higher par. The same hole always gives the same result.
 */
export function* suggestTeamPars(hole: Hole, plays = PLAYS): Task<TeamPars> {
  const routes: RouteCache = new WeakMap();
  const plain = { ...hole, teamPars: undefined };
  const pars: TeamPars = [];
  for (const players of SIZES) {
    const smallerTeams = pars.at(-1)?.par ?? hole.par;
    if (smallerTeams <= LEAST_PAR) break;
    let strokes = 0;
    for (let seed = 1; seed <= plays; seed++)
      strokes += yield* playHole(plain, { size: players, skill: MODELLED_HAND }, seed, routes);
    const par = Math.max(LEAST_PAR, Math.round(strokes / plays));
    if (par < smallerTeams) pars.push({ players, par });
  }
  return pars;
}
