import { setTimeout as sleep } from "node:timers/promises";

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
