import { errorMonitor } from "node:events";
import type { Worker } from "node:worker_threads";

/** A thread is sent each request with an id, and posts lists of replies, in any order. */
export type Call<Request> = Request & { id: number };
export type Reply<Result = unknown> = { id: number } & ({ result: Result } | { error: unknown });

export type Caller<Request, Result> = (request: Request) => Promise<Result>;

/** A call is rejected with the error in its reply, or when the thread crashes or has taken too long. */
export function callerOf<Request, Result>(thread: Worker, timeoutMs?: number): Caller<Request, Result> {
  const waiting = new Map<number, (reply: Reply<Result>) => void>();
  let lastId = 0;
  thread.on("message", (replies: Reply<Result>[]) => {
    for (const reply of replies) waiting.get(reply.id)?.(reply);
  });
  thread.on(errorMonitor, (error) => {
    for (const [id, answer] of waiting) answer({ id, error });
  });

  return async (request) => {
    const id = ++lastId;
    const { promise, resolve } = Promise.withResolvers<Reply<Result>>();
    thread.postMessage({ ...request, id });
    waiting.set(id, resolve);
    const timer =
      timeoutMs && setTimeout(() => resolve({ id, error: new Error("no answer in time") }), timeoutMs);
    const reply = await promise;
    clearTimeout(timer);
    waiting.delete(id);
    if ("error" in reply) throw reply.error;
    return reply.result;
  };
}
