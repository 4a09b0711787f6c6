import { join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { buildClient, launchBrowser, openPage } from "./browser.ts";
import { root } from "./server.ts";
import type { Studio } from "./studio/main.ts";

declare global {
  const studio: Studio;
}

/** Serves a page that has the stage alone, and `studio` from studio/main.ts. */
export async function serveStudio() {
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    build: { outDir: await buildClient(join(root, "tests/support/studio")) },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls?.local[0] as string, close: () => server.close() };
}

/** That page, in Chromium. */
export async function startStudio() {
  const [server, browser] = await Promise.all([serveStudio(), launchBrowser()]);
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
