import { setTimeout as sleep } from "node:timers/promises";
import { runWhile } from "@oneball/shared/tasks/run";
import { Refused } from "../refused.ts";

/** The rest after a piece of work, in multiples of its length. */
const REST = 4;

/** Short beside a patch interval, and long enough that a timer's rounding adds little to the rest after it. */
const SLICE_MS = 2;

export type WorkQueue = <Result>(work: () => Result) => Promise<Result>;

/** Runs pieces of work one at a time, in turn, and leaves the rooms most of the time between them. */
export function createWorkQueue(): WorkQueue {
  let rested: Promise<unknown> = Promise.resolve();
  return (work) => {
    let started = 0;
    const result = rested.then(() => {
      started = performance.now();
      return work();
    });
    const rest = (): Promise<void> => sleep((performance.now() - started) * REST);
    rested = result.then(rest, rest);
    return result;
  };
}

/** Runs a generator to its end. Each piece of work stops at its first pause after `SLICE_MS`. */
export async function finishQueued<Result>(
  queued: WorkQueue,
  work: Generator<unknown, Result, void>,
): Promise<Result> {
  for (;;) {
    const { done, value } = await queued(() => {
      const until = performance.now() + SLICE_MS;
      return runWhile(work, () => performance.now() < until);
    });
    if (done) return value;
  }
}

type InTurn = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Begins each job when the one before it has ended. With `most` waiting or running, it refuses the next. */
export function oneAtATime(most = Infinity): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  let jobs = 0;
  return async (job) => {
    if (jobs >= most) throw new Refused("unavailable", "The server is busy. Try again in a moment.");
    jobs++;
    const result = last.then(job).finally(() => jobs--);
    // Without its result, which may be large.
    last = result.then(
      () => {},
      () => {},
    );
    return result;
  };
}

export type JobQueue = <Result>(job: Generator<unknown, Result, void>) => Promise<Result>;

/** Runs long jobs one at a time, in slices between the rooms' ticks. */
export function createJobQueue(most?: number): JobQueue {
  const [queued, inTurn] = [createWorkQueue(), oneAtATime(most)];
  return (job) => inTurn(() => finishQueued(queued, job));
}
