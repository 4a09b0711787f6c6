// The background thread's program. The build makes it a file of its own, beside the command's.
import { parentPort } from "node:worker_threads";
import { checkUpload } from "./courses/check-upload.ts";
import { createWorkQueue } from "./courses/work-queue.ts";
import { buildReplay } from "./records/build-replay.ts";

const JOBS = { checkUpload, buildReplay };
export type Jobs = typeof JOBS;

export interface Request {
  id: number;
  name: keyof Jobs;
  input: unknown;
}

export type Reply = { id: number } & ({ result: unknown } | { error: unknown });

/** The thread may share a core with the rooms, so it too leaves them most of the time. */
const queued = createWorkQueue();

parentPort?.on("message", async ({ id, name, input }: Request) => {
  const reply: Reply = await JOBS[name](input as never, queued).then(
    (result) => ({ id, result }),
    (error) => ({ id, error }),
  );
  parentPort?.postMessage(reply);
});
