// The game as the browser tests use it. Drawing in software costs several times as much as all else that a page
// does, so a page is drawn only if its test says `drawn: true`, or ONEBALL_SCREENSHOTS asks for pictures.
import type { Browser } from "playwright-core";
import { afterEach, beforeAll, beforeEach } from "vitest";
import { buildClient, type Game, launchBrowser, openPage, type PageOptions } from "./browser.ts";
import { spawnServer } from "./server.ts";

export const PICTURED = Boolean(process.env.ONEBALL_SCREENSHOTS);

export const FRAME_GAP = 50;

export function launchTestBrowser(args: string[] = []) {
  // Painting without an imitated GPU is much faster, but leaves blank patches in pictures of the course.
  return launchBrowser(PICTURED ? args : ["--disable-gpu-compositing", "--in-process-gpu", ...args]);
}

/** A test's pages close before V8's last compiler has paid for itself. */
const SHORT_LIVED = ["--js-flags=--no-turbofan"];

/** The game at this address, in this browser. A proxy's certificate is one that the test has just made. */
export function gameAt(url: string, browser: Browser) {
  const usual = { drawn: PICTURED, frameGap: FRAME_GAP, ignoreHTTPSErrors: true };
  return {
    url,
    browser,
    open: (address = "", options?: PageOptions) =>
      openPage(browser, new URL(address, url).href, { ...usual, ...options }),
  };
}

/** One server and one browser for all the tests of a file. The pages that a test opens close when it ends. */
export function sharedGame(serverArgs: string[] = []) {
  const game = {} as Omit<Game, "stop">;
  beforeAll(async () => {
    const client = await buildClient();
    const starting = spawnServer(["--client", client, ...serverArgs]);
    const [server, browser] = await Promise.all([starting, launchTestBrowser(SHORT_LIVED)]);
    Object.assign(game, gameAt(server.url, browser), { client, server });
    return () => Promise.all([browser.close(), server.stop("SIGKILL")]);
  });

  let earlier = new Set();
  beforeEach(() => {
    earlier = new Set(game.browser.contexts());
  });
  afterEach(async () => {
    for (const context of game.browser.contexts()) if (!earlier.has(context)) await context.close();
  });
  return game;
}
