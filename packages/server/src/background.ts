// For work on megabytes. One `JSON.parse` or garbage collection of that size takes over a tick, and cannot be sliced.
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import type { Jobs, Reply, Request } from "./background-thread.ts";

const PROGRAM = new URL(`background-thread${extname(import.meta.filename)}`, import.meta.url);
/** An idle thread ends after this long, and gives its memory back. */
const IDLE_MS = 10_000;

/** Runs a job in a thread with a heap of its own, so that no room waits for it. */
export type Background = <Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

export function createBackground(idleMs = IDLE_MS): Background {
  const waiting = new Map<number, (reply: Reply) => void>();
  let thread: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let lastId = 0;

  function end(): void {
    void thread?.terminate();
    thread = undefined;
  }

  function start(): Worker {
    return new Worker(PROGRAM)
      .on("message", (reply: Reply) => waiting.get(reply.id)?.(reply))
      .on("error", (error) => {
        end();
        for (const [id, answer] of waiting) answer({ id, error });
      });
  }

  return async (name, input) => {
    const id = ++lastId;
    clearTimeout(idle);
    thread ??= start();
    thread.ref();
    thread.postMessage({ id, name, input } satisfies Request);
    const reply = await new Promise<Reply>((answer) => waiting.set(id, answer));
    waiting.delete(id);
    if (waiting.size === 0) {
      thread?.unref();
      clearTimeout(idle);
      idle = setTimeout(end, idleMs).unref();
    }
    if ("error" in reply) throw reply.error;
    return reply.result as never;
  };
}
