import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Game, gameOn } from "../../tests/support/browser.ts";
import { root, spawnServer } from "../../tests/support/server.ts";

export const RUN = join(root, "run");

/** The game as people start it: the real build, with its best compression, from `./run start`. */
export function startBuiltGame(): Promise<Game> {
  execFileSync(RUN, ["oneball", "--version"], { stdio: ["ignore", "ignore", "inherit"] });
  return gameOn(spawnServer([], { command: [RUN, "oneball"] }), join(root, "dist/client"));
}
