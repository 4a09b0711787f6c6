import { join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { buildClient, launchBrowser, openPage } from "./browser.ts";
import { root } from "./server.ts";
import type { Stepped } from "./studio/game/main.ts";
import type { Studio } from "./studio/main.ts";

declare global {
  const studio: Studio;
  const stepped: Stepped;
}

/** Serves a page that has the stage alone, and `studio`, or one that has the whole game, and `stepped`. */
export async function serveStudio(page: "stage" | "game" = "stage") {
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    build: { outDir: await buildClient(join(root, "tests/support/studio", page === "game" ? page : "")) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** That page, in Chromium. */
export async function startStudio(page?: "stage" | "game") {
  const [server, browser] = await Promise.all([serveStudio(page), launchBrowser()]);
  return {
    async open(query: string, options?: BrowserContextOptions) {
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
