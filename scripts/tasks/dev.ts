import { spawn } from "node:child_process";
import { install } from "./build.ts";
import { root } from "./shell.ts";

/** Node restarts the server when its code changes. Vite reloads the page, and forwards the rest to it. */
export function dev(viteArgs: string[]): void {
  install();
  const server = ["--watch", "--watch-preserve-output", "packages/server/src/cli.ts", "serve"];
  const sides = [
    [...server, "--host", "127.0.0.1", "--data", ".oneball", "--no-banner"],
    ["node_modules/vite/bin/vite.js", "packages/client", "--clearScreen", "false", ...viteArgs],
  ].map((args) => spawn(process.execPath, args, { cwd: root, stdio: "inherit" }));

  const stop = (): void => {
    for (const side of sides) side.kill();
  };
  for (const side of sides) side.on("exit", stop);
  process.on("SIGTERM", stop);
}
