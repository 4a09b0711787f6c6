// For work on megabytes. One `JSON.parse` or garbage collection of that size takes over a tick, and cannot be sliced.
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Jobs, Request } from "./background-thread.ts";
import { type Caller, callerOf } from "./thread-calls.ts";

const PROGRAM = new URL(`background-thread${extname(import.meta.filename)}`, import.meta.url);
/** An idle thread ends after this long, and gives its memory back. */
const IDLE_MS = 10_000;

/** Runs a job in a thread with a heap of its own, so that no room waits for it. */
export type Background = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export function createBackground(idleMs = IDLE_MS): Background {
  let running: { thread: Worker; call: Caller<Request, unknown> } | undefined;
  let jobs = 0;
  let idle: NodeJS.Timeout | undefined;

  function end(): void {
    void running?.thread.terminate();
    running = undefined;
  }

  function afterJob(): void {
    if (--jobs > 0) return;
    running?.thread.unref();
    idle = setTimeout(end, idleMs).unref();
  }

  return (name, input) => {
    if (!running) {
      const thread = new Worker(PROGRAM).on("error", end);
      running = { thread, call: callerOf(thread) };
    }
    jobs++;
    clearTimeout(idle);
    running.thread.ref();
    return running.call({ name, input }).finally(afterJob) as never;
  };
}
