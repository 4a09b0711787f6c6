import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { ServerOptions } from "@oneball/server/options";

export const root = resolve(import.meta.dirname, "../..");

const FROM_SOURCE = [
  process.execPath,
  "--experimental-strip-types",
  "--disable-warning=ExperimentalWarning",
  join(root, "packages/server/src/cli.ts"),
];

/** How to run the command. A run of the tests bundles it first, since it then starts sooner. */
export const ONEBALL = process.env.ONEBALL_BUNDLE
  ? [process.execPath, process.env.ONEBALL_BUNDLE]
  : FROM_SOURCE;

const leftovers: (() => void)[] = [];
export function cleanUp() {
  for (const undo of leftovers.splice(0).reverse()) undo();
}
process.on("exit", cleanUp);
// vitest ends its workers with a signal, which skips "exit".
process.once("SIGTERM", () => {
  cleanUp();
  process.kill(process.pid, "SIGTERM");
});

/** Runs when the test file or this process ends, however the test went. */
export function atExit(undo: () => void) {
  leftovers.push(undo);
}

/** A new empty folder, removed when the test file or this process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "oneball-"));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A real server in this process, on a free loopback port. One at a time: stop it before the next. */
export async function startTestServer(options: Partial<ServerOptions> = {}) {
  const { startServer } = await import("@oneball/server/server");
  return startServer({ port: 0, host: "127.0.0.1", data: scratchFolder(), logLevel: "error", ...options });
}

interface SpawnOptions {
  /** The program and its first arguments. */
  command?: string[];
  env?: Record<string, string>;
}

/** `oneball serve ARGS` as a child process, on a free loopback port unless ARGS name one. */
export async function spawnServer(args: string[] = [], { command = ONEBALL, env }: SpawnOptions = {}) {
  const [program = "", ...first] = command;
  const child = spawn(program, [...first, "serve", ...args], {
    cwd: scratchFolder(),
    env: { ...process.env, PORT: "0", ONEBALL_HOST: "127.0.0.1", ONEBALL_DATA: scratchFolder(), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  atExit(() => child.kill("SIGKILL"));
  const exited = once(child, "close").then(([code]) => code as number | null);

  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
        const address = /On this computer: +(\S+)\n/.exec(output.slice(0, 10_000))?.[1];
        if (address) resolve(address);
      });
    }
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)), reject);
  });

  return {
    url,
    port: Number(new URL(url).port),
    child,
    /** All that it has printed so far. */
    output: () => output,
    /** Resolves with the exit code. SIGKILL stands for a crash. */
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}

export type SpawnedServer = Awaited<ReturnType<typeof spawnServer>>;

/** Returns the course's id. `url` is the page's address. */
export async function uploadCourse(url: string, course: object): Promise<string> {
  const response = await fetch(new URL("courses", url), { method: "POST", body: JSON.stringify(course) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()).id;
}
