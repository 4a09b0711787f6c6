import { join } from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { buildClient, launchBrowser, openPage } from "./browser.ts";
import { root } from "./server.ts";
import type { Studio } from "./studio/main.ts";

declare global {
  const studio: Studio;
}

/** The stage alone in a browser. Its page has `studio`, from studio/main.ts. */
export async function startStudio() {
  const [folder, browser] = await Promise.all([
    buildClient(join(root, "tests/support/studio")),
    launchBrowser(),
  ]);
  const { preview } = await import("vite");
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return {
    async open(query: string, options?: BrowserContextOptions) {
      const page = await openPage(browser, `${server.resolvedUrls?.local[0]}${query}`, options);
      await page.evaluate(() => document.fonts.ready);
      return page;
    },
    async stop() {
      await browser.close();
      await server.close();
    },
  };
}
