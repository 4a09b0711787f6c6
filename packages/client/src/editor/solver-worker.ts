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
import { progressOf, SIZES, type TeamPlays, type TeamProgress } from "@oneball/shared/teams/pars";
import type { Search } from "./solver.ts";
import type { TeamJob, TeamReport } from "./team-worker.ts";

const REPORT_MS = 100;
/** Of the progress bar. The modelled teams have the rest. */
const SOLVER_SHARE = 0.25;

/** The sizes play at the same time, on as many cores as there are. Their workers end with this one. */
function playTeams(hole: Hole, onProgress: (progress: TeamProgress) => void): void {
  const teams = SIZES.map((): TeamPlays => ({ share: 0 }));
  const start = progressOf(hole.par, teams);
  onProgress(start);
  const workers = start.share === 1 ? 0 : Math.min(SIZES.length, navigator.hardwareConcurrency || 1);
  for (let first = 0; first < workers; first++) {
    const worker = new Worker(new URL("./team-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: { players, played } }: MessageEvent<TeamReport>) => {
      teams[SIZES.indexOf(players)] = played;
      onProgress(progressOf(hole.par, teams));
    };
    worker.onerror = () => reportError(new Error("The teams could not play."));
    worker.postMessage({
      hole,
      sizes: SIZES.filter((_, index) => index % workers === first),
    } satisfies TeamJob);
  }
}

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
  if (!found) report({ done: true });
  else
    playTeams(withPars(hole, found.suggestedPar), (teams) =>
      report({ share: SOLVER_SHARE + (1 - SOLVER_SHARE) * teams.share, teams, done: teams.share === 1 }),
    );
});
