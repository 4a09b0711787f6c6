import type { SpawnSyncOptions } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildId, installId } from "./fingerprint.ts";
import { isOnPath, root, run } from "./shell.ts";

// Progress goes to stderr, so that the output of `./run oneball` is the command's alone.
const aside: SpawnSyncOptions = { stdio: ["ignore", 2, 2] };

/** Does the work unless the stamp file says that it was finished for these very inputs. */
function whenStale(stamp: string, id: string, work: () => void): void {
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, "utf8") === id) return;
  rmSync(path, { force: true });
  work();
  writeFileSync(path, id);
}

export function install(): void {
  whenStale("node_modules/.installed", installId(), () => {
    const args = ["install", "--frozen-lockfile"];
    const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    if (isOnPath("pnpm")) run("pnpm", args, aside);
    else run("npx", ["--yes", packageManager, ...args], aside);
  });
}

export function build(): void {
  install();
  whenStale("dist/.built", buildId(), () => {
    console.error("Building Oneball...");
    // The server's build empties dist/, so it goes first.
    run("vite", ["build", "packages/server", "--logLevel", "warn"], aside);
    run("vite", ["build", "packages/client", "--logLevel", "warn"], aside);
  });
}
