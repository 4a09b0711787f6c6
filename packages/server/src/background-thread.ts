// The background thread's program. The build makes it a file of its own, beside the command's.
import { parentPort } from "node:worker_threads";
import { checkUpload } from "./courses/check-upload.ts";
import { createWorkQueue } from "./courses/work-queue.ts";
import { buildReplay } from "./records/build-replay.ts";
import type { Call, Reply } from "./thread-calls.ts";

const JOBS = { checkUpload, buildReplay };
export type Jobs = typeof JOBS;

export interface Request {
  name: keyof Jobs;
  input: unknown;
}

/** The thread may share a core with the rooms, so it too leaves them most of the time. */
const queued = createWorkQueue();

parentPort?.on("message", async ({ id, name, input }: Call<Request>) => {
  const reply: Reply = await JOBS[name](input as never, queued).then(
    (result) => ({ id, result }),
    (error) => ({ id, error }),
  );
  parentPort?.postMessage([reply]);
});
