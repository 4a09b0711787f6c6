import { runWhile } from "@oneball/shared/tasks/run";

/** The game goes on underneath, and its messages are read between slices this long. */
const SLICE_MS = 12;

export async function finishInSlices<Result>(
  work: Generator<unknown, Result, void>,
  cancelled: AbortSignal,
): Promise<Result> {
  for (;;) {
    const pauseAt = performance.now() + SLICE_MS;
    const { done, value } = runWhile(work, () => performance.now() < pauseAt);
    if (done) return value;
    await new Promise((resolve) => setTimeout(resolve));
    cancelled.throwIfAborted();
  }
}
