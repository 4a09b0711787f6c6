// Takes a hole, and reports on the search for its fewest strokes.
import type { Hole } from "@oneball/shared/course/format";
import { playSolution, SOLVER_STEPS, type Solution, solve } from "@oneball/shared/solver/solve";
import type { Search } from "./solver.ts";

const REPORT_MS = 100;

addEventListener("message", ({ data: hole }: MessageEvent<Hole>) => {
  const progress = solve(hole);
  let found: Solution | undefined;
  let best: Search["best"];
  for (let reportedAt = 0, done = false; !done; ) {
    const next = progress.next();
    done = !!next.done;
    if (!done && performance.now() < reportedAt + REPORT_MS) continue;
    reportedAt = performance.now();
    if (next.value.best && next.value.best !== found) {
      found = next.value.best;
      // At the solver's own par, or a par that is too low would cut the strokes short.
      const { paths } = playSolution({ ...hole, par: found.suggestedPar }, found.inputs);
      best = { strokes: found.strokes, suggestedPar: found.suggestedPar, paths };
    }
    postMessage({
      share: next.value.steps / SOLVER_STEPS,
      best,
      done,
      stoppedBy: next.value.stoppedBy,
    } satisfies Search);
  }
});
