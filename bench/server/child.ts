import { fork } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";

type Calls = Record<string, (...args: never[]) => unknown>;

export interface Child<T extends Calls> {
  call<Name extends keyof T>(name: Name, ...args: Parameters<T[Name]>): Promise<Awaited<ReturnType<T[Name]>>>;
  stop(): Promise<void>;
}

/** Runs a file of this folder in a process of its own, so that its CPU time is its alone. One call at a time. */
export async function startChild<T extends Calls>(file: string): Promise<Child<T>> {
  const child = fork(join(import.meta.dirname, file), {
    execArgv: [...process.execArgv, "--expose-gc"],
    // Colyseus reads `.env` files as it loads, and would say so for every round.
    env: { ...process.env, DOTENV_CONFIG_QUIET: "true" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const replies = on(child, "message", { close: ["exit"] });
  async function answer(): Promise<never> {
    const { done, value } = await replies.next();
    if (done) throw new Error(`${file} ended in the middle of a benchmark.`);
    // Colyseus talks to a process manager on this channel too.
    return value[0].answered ? (value[0].result as never) : answer();
  }
  await answer();
  return {
    call(name, ...args) {
      child.send({ name, args });
      return answer();
    },
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

/** The child's side. */
export function answerCalls(calls: Calls): void {
  process.on("message", async ({ name, args }: { name: string; args: never[] }) => {
    process.send?.({ answered: true, result: await calls[name]?.(...args) });
  });
  process.on("disconnect", () => process.exit());
  process.send?.({ answered: true });
}

export function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}
