import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { buildClient } from "./build.ts";
import { unplugDevices } from "./devices.ts";
import type { EnginePage } from "./engines/page.ts";
import { skipDrawing, spaceFrames } from "./frames.ts";
import { root, type SpawnedServer, spawnServer } from "./server.ts";

export { buildClient };

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = paths.flatMap((path) => [path, `${path}.exe`]).find((path) => existsSync(path));
  if (!found) throw new Error(`This test needs ${names[0]} on the PATH.`);
  return found;
}

/** The shell has no toolbar, which takes more work to open than a page of the game. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** Headless Chromium, drawing WebGL in software. Where there is none, an installed Chrome or Edge. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  const where =
    process.platform === "linux"
      ? { executablePath: findProgram(...CHROMIUMS) }
      : { channel: process.platform === "win32" ? "msedge" : "chrome" };
  return chromium.launch({
    ...where,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      // So that it cannot call its maker. Rules in `args` take the place of these.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*",
      ...args,
    ],
    timeout: 120_000,
  });
}

/** A page, with its uncaught errors and console errors, which include breaches of the security policy. */
export type WatchedPage = Page & { errors: string[]; drawn: boolean };

export interface PageOptions extends BrowserContextOptions {
  /** Without it, the canvas stays empty, and the page has no speakers or gamepads. */
  drawn?: boolean;
  /** Milliseconds between frames. */
  frameGap?: number;
  /** What the visitor's storage has from an earlier visit. */
  stored?: Record<string, string>;
}

/** Opens the address as a new visitor, who shares no storage with the others. Small windows draw faster. */
export async function openPage(
  browser: Browser,
  url: string,
  { drawn = true, frameGap, stored, ...options }: PageOptions = {},
) {
  const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
  context.setDefaultTimeout(60_000);
  if (!drawn) for (const script of [skipDrawing, unplugDevices]) await context.addInitScript(script);
  if (frameGap !== undefined) await context.addInitScript(spaceFrames, frameGap);
  if (stored)
    await context.addInitScript(
      (stored) => void Object.assign(localStorage, { ...stored, ...localStorage }),
      stored,
    );
  const page: WatchedPage = Object.assign(await context.newPage(), { errors: [], drawn });
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.goto(url);
  return page;
}

/** Saves a picture as tests/screenshots/NAME.png, which git ignores, if the page is drawn. */
export async function screenshot(page: Pick<EnginePage, "screenshot"> & { drawn?: boolean }, name: string) {
  if (page.drawn === false) return;
  mkdirSync(join(root, "tests/screenshots"), { recursive: true });
  await page.screenshot({ path: join(root, "tests/screenshots", `${name}.png`) });
}

/** The whole game: the page as its source stands, a server in a process of its own, and a browser. */
export async function startGame(serverArgs: string[] = []) {
  const client = await buildClient();
  return gameOn(spawnServer(["--client", client, ...serverArgs]), client);
}

/** A browser beside a server that is starting, and serves the page in this folder. */
export async function gameOn(starting: Promise<SpawnedServer>, client: string, browserArgs?: string[]) {
  const [server, browser] = await Promise.all([starting, launchBrowser(browserArgs)]);
  return {
    url: server.url,
    client,
    server,
    browser,
    /** Takes a whole address, or one relative to the page such as `?room=CODE`. */
    open: (address = "", options?: PageOptions) =>
      openPage(browser, new URL(address, server.url).href, options),
    async stop() {
      await browser.close();
      await server.stop();
    },
  };
}

export type Game = Awaited<ReturnType<typeof startGame>>;
