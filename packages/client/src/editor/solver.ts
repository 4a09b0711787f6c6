import type { Hole } from "@oneball/shared/course/format";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Progress } from "@oneball/shared/solver/solve";
import type { TeamProgress } from "@oneball/shared/teams/pars";
import { useEffect, useState } from "preact/hooks";
import { differOnlyIn } from "../scene/holes.ts";

export interface Search {
  /** How much of the most work that it can take is done. It often ends sooner. */
  share: number;
  best?: { strokes: number; suggestedPar: number; paths: Vec[][] };
  /** The modelled teams play once the solver has ended with a way to the cup. */
  teams?: TeamProgress;
  done: boolean;
  stoppedBy?: Progress["stoppedBy"];
  /** By the user. */
  stopped?: boolean;
  failed?: boolean;
}

export interface Solver {
  search?: Search;
  /** Missing while the hole cannot be played. */
  start?(): void;
  stop(): void;
}

const COSMETIC: (keyof Hole)[] = ["name", "hint", "theme", "par", "teamPars"];

/** Searches in a worker. An edit that changes how the hole plays ends the search and hides its result. */
export function useSolver(hole: Hole, isPlayable: boolean): Solver {
  const [job, setJob] = useState<Search & { hole: Hole }>();
  const search = job && differOnlyIn(job.hole, hole, COSMETIC) ? job : undefined;
  const running = search && !search.done ? search.hole : undefined;

  useEffect(() => {
    if (!running) return undefined;
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    // The worker is ended a moment after a stop, and a report in between must not start it again.
    const report = (search: Search): void =>
      setJob((job) => (job?.hole === running && !job.done ? { ...search, hole: running } : job));
    worker.onmessage = ({ data }: MessageEvent<Search>) => report(data);
    worker.onerror = () => report({ share: 0, done: true, failed: true });
    worker.postMessage(running);
    return () => worker.terminate();
  }, [running]);

  return {
    search,
    start: isPlayable ? () => setJob({ share: 0, done: false, hole }) : undefined,
    stop: () => setJob((job) => job?.best && { ...job, done: true, stopped: true }),
  };
}
