import { withTimeout } from "./timeout.ts";

/** For the longest job, on a slow phone. */
const WORK_MS = 120_000;

/**
 * Gives a new worker its one job, and hands its reports to `read` until that returns a result or throws.
 * However the job ends, the worker ends with it.
 */
export function askWorker<Report, Result>(
  worker: Worker,
  job: unknown,
  read: (report: Report) => Result | undefined,
  cancelled: AbortSignal,
): Promise<Result> {
  const done = new Promise<Result>((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      try {
        const result = read(data);
        if (result) resolve(result);
      } catch (error) {
        reject(error);
      }
    };
    worker.postMessage(job);
  });
  return withTimeout(() => done, cancelled, WORK_MS).finally(() => worker.terminate());
}
