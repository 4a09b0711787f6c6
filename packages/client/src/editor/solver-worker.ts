// Takes a hole, and reports on the search for its fewest strokes, and then for its pars by team size.

import type { Hole } from "@oneball/shared/course/format";
import { withPars } from "@oneball/shared/course/write";
import {
  type Progress,
  playSolution,
  SOLVER_STEPS,
  type Solution,
  solve,
} from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { suggestTeamPars } from "@oneball/shared/teams/pars";
import type { Search } from "./solver.ts";

const REPORT_MS = 100;
/** Of the progress bar. The modelled teams have the rest. */
const SOLVER_SHARE = 0.25;

addEventListener("message", ({ data: hole }: MessageEvent<Hole>) => {
  const search: Search = { share: 0, done: false };
  let found: Solution | undefined;
  let reportAt = 0;

  function report(changes: Partial<Search>): void {
    Object.assign(search, changes);
    if (!search.done && performance.now() < reportAt) return;
    reportAt = performance.now() + REPORT_MS;
    postMessage(search);
  }

  function reportSolver({ steps, best, stoppedBy }: Progress): void {
    if (best && best !== found) {
      found = best;
      // At the solver's own par, or a par that is too low would cut the strokes short.
      const { paths } = playSolution(withPars(hole, best.suggestedPar), best.inputs);
      search.best = { strokes: best.strokes, suggestedPar: best.suggestedPar, paths };
    }
    report({ share: (SOLVER_SHARE * steps) / SOLVER_STEPS, stoppedBy });
  }

  reportSolver(finish(solve(hole), reportSolver));
  for (const teams of found ? suggestTeamPars(withPars(hole, found.suggestedPar)) : [])
    report({ share: SOLVER_SHARE + (1 - SOLVER_SHARE) * teams.share, teams });
  report({ done: true });
});
