import { setTimeout as sleep } from "node:timers/promises";
import { runWhile } from "@oneball/shared/tasks/run";

/** The rest after a piece of work, in multiples of its length. */
const REST = 4;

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

/** Runs a generator to its end. Each piece of work stops at its first pause after `sliceMs`. */
export async function finishQueued<Result>(
  queued: WorkQueue,
  work: Generator<unknown, Result, void>,
  sliceMs = 0,
): Promise<Result> {
  for (;;) {
    const { done, value } = await queued(() => {
      const until = performance.now() + sliceMs;
      return runWhile(work, () => performance.now() < until);
    });
    if (done) return value;
  }
}
