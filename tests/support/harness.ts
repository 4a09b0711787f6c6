import { join } from "node:path";
import { buildClient, launchBrowser, openPage, type PageOptions } from "./browser.ts";
import type { Stepped } from "./harness/game/main.ts";
import type { Harness } from "./harness/main.ts";
import { root } from "./server.ts";

declare global {
  const harness: Harness;
  const stepped: Stepped;
}

/** Serves a page that has the stage alone, and `harness`, or one that has the whole game, and `stepped`. */
export async function serveHarness(page: "stage" | "game" = "stage") {
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    build: { outDir: await buildClient(join(root, "tests/support/harness", page === "game" ? page : "")) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** That page, in Chromium. */
export async function startHarness(page?: "stage" | "game", launch = launchBrowser) {
  const [server, browser] = await Promise.all([serveHarness(page), launch()]);
  return {
    async open(query: string, options?: PageOptions) {
      const page = await openPage(browser, `${server.url}${query}`, options);
      await page.evaluate(() => document.fonts.ready);
      return page;
    },
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}
