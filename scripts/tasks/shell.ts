import { type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../..");

// Debian keeps nginx in /usr/sbin, which only root has on the PATH.
const folders = [
  join(root, "node_modules/.bin"),
  process.env.PATH,
  join(root, ".tools/programs/bin"),
  "/usr/sbin",
];
process.env.PATH = folders.join(delimiter);

// `npm install -g` hands these down, and they would turn the installs of the build into global ones.
for (const name of ["global", "prefix", "location"]) delete process.env[`npm_config_${name}`];

export function isOnPath(program: string): boolean {
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .some((folder) => endings.some((ending) => existsSync(join(folder, program + ending))));
}

const IN_CHECKOUT = { cwd: root, shell: process.platform === "win32" };

/** On Windows, installed commands are .cmd files, which only a shell can start. */
function commandLine(program: string, args: string[]): [string, string[]] {
  return IN_CHECKOUT.shell ? [[program, ...args.map((arg) => `"${arg}"`)].join(" "), []] : [program, args];
}

/** Runs a program in the checkout and tells whether it succeeded. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return (
    spawnSync(...commandLine(program, args), { ...IN_CHECKOUT, stdio: "inherit", ...options }).status === 0
  );
}

/** Runs a program in the checkout, and ends the task if it fails. */
export function run(program: string, args: string[], options?: SpawnSyncOptions): void {
  if (!attempt(program, args, options)) fail(`"${[program, ...args].join(" ")}" failed.`);
}

/** Runs programs side by side, and ends the task if any fails. The first prints as it goes, and the others after it. */
export async function runTogether(commands: [program: string, ...args: string[]][]): Promise<void> {
  const results = commands.map(async ([program, ...args], index) => {
    const stdio = index === 0 ? "inherit" : "pipe";
    const child = spawn(...commandLine(program, args), { ...IN_CHECKOUT, stdio });
    const output: Buffer[] = [];
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
    const [status] = await once(child, "close");
    return { output, failure: status === 0 ? [] : [`"${[program, ...args].join(" ")}" failed.`] };
  });
  const failures: string[] = [];
  for (const { output, failure } of await Promise.all(results)) {
    await new Promise((written) => process.stdout.write(Buffer.concat(output), written));
    failures.push(...failure);
  }
  if (failures.length > 0) fail(failures.join("\n"));
}

function fail(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}
