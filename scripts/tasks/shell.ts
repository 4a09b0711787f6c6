import { type SpawnSyncOptions, spawnSync } from "node:child_process";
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

/** Runs a program in the checkout and tells whether it succeeded. */
export function attempt(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  const settings: SpawnSyncOptions = { cwd: root, stdio: "inherit", ...options };
  // On Windows, installed commands are .cmd files, which only a shell can start.
  const { status } =
    process.platform === "win32"
      ? spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(" "), { ...settings, shell: true })
      : spawnSync(program, args, settings);
  return status === 0;
}

/** Runs a program in the checkout, and ends the task if it fails. */
export function run(program: string, args: string[], options?: SpawnSyncOptions): void {
  if (!attempt(program, args, options)) fail(`"${[program, ...args].join(" ")}" failed.`);
}

function fail(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}
