// Takes a hole, and reports on the search for its fewest strokes, and then for its pars by team size.
import type { Hole } from "@oneball/shared/course/format";
import { withPars } from "@oneball/shared/course/write";
import { playSolution, SOLVER_STEPS, type Solution, solve } from "@oneball/shared/solver/solve";
import { suggestTeamPars } from "@oneball/shared/teams/pars";
import type { Search } from "./solver.ts";

const REPORT_MS = 100;
/** Of the progress bar. The modelled teams have the rest. */
const SOLVER_SHARE = 0.25;

function* searchFor(hole: Hole): Generator<Search, void, void> {
  const progress = solve(hole);
  let found: Solution | undefined;
  let search: Search = { share: 0, done: false };
  for (let solved = false; !solved; ) {
    const { done, value } = progress.next();
    solved = !!done;
    search = { ...search, share: (SOLVER_SHARE * value.steps) / SOLVER_STEPS, stoppedBy: value.stoppedBy };
    if (value.best && value.best !== found) {
      found = value.best;
      // At the solver's own par, or a par that is too low would cut the strokes short.
      const { paths } = playSolution(withPars(hole, found.suggestedPar), found.inputs);
      search.best = { strokes: found.strokes, suggestedPar: found.suggestedPar, paths };
    }
    yield search;
  }
  for (const teams of found ? suggestTeamPars(withPars(hole, found.suggestedPar)) : []) {
    search = { ...search, share: SOLVER_SHARE + (1 - SOLVER_SHARE) * teams.share, teams };
    yield search;
  }
  yield { ...search, done: true };
}

addEventListener("message", ({ data: hole }: MessageEvent<Hole>) => {
  let reportAt = 0;
  for (const search of searchFor(hole)) {
    if (!search.done && performance.now() < reportAt) continue;
    reportAt = performance.now() + REPORT_MS;
    postMessage(search);
  }
});
