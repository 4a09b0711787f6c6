import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { type Game, launchBrowser, openPage } from "../../tests/support/browser.ts";
import { root, spawnServer } from "../../tests/support/server.ts";

export const RUN = join(root, "run");

/** The game as people start it: the real build, with its best compression, from `./run start`. */
export async function startBuiltGame(): Promise<Game> {
  execFileSync(RUN, ["oneball", "--version"], { stdio: ["ignore", "ignore", "inherit"] });
  const [server, browser] = await Promise.all([
    spawnServer([], { command: [RUN, "oneball"] }),
    launchBrowser(),
  ]);
  return {
    url: server.url,
    client: join(root, "dist/client"),
    server,
    browser,
    open: (address = "", options) => openPage(browser, new URL(address, server.url).href, options),
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}
