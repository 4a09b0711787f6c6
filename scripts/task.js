// The way in to scripts/tasks/, in JavaScript so that any Node can start it.
import "../bin/require-node.js";
import { spawnSync } from "node:child_process";

if (process.features.typescript) import("./tasks/main.ts");
else {
  // Before 22.18, Node runs TypeScript only when asked to. This way, so does every Node started from here.
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ""} --experimental-strip-types --no-warnings`;
  const env = { ...process.env, NODE_OPTIONS };
  process.exit(spawnSync(process.execPath, process.argv.slice(1), { env, stdio: "inherit" }).status ?? 1);
}
