import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import type { Page } from "playwright-core";
import type { Game } from "../../tests/support/browser.ts";
import { median } from "../report.ts";

/**
 * On Linux, keeps all else off the core of the page's main thread. A phone has several cores, and runs
 * neither the server nor the other players. Returns the undo.
 *
 * Call it before slowing the page down. Chromium's throttle is a thread that interrupts the main one, and
 * it works evenly only from the same core, which it then inherits.
 */
export async function reserveCore({ browser, server }: Game): Promise<() => void> {
  const last = cpus().length - 1;
  if (process.platform !== "linux" || last === 0) return () => {};
  const pin = (...args: unknown[]): void => void execFileSync("taskset", args.map(String));
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  for (const id of [process.pid, server.child.pid, ...processInfo.map(({ id }) => id)])
    pin("-apc", `1-${last}`, id);
  // The other renderers are idle.
  for (const { type, id } of processInfo) if (type === "renderer") pin("-pc", 0, id);
  return () => pin("-apc", `0-${last}`, process.pid);
}

/** Milliseconds for a fixed sum, which shows how much a slowdown really slows. */
export async function timeSums(page: Page): Promise<number> {
  const times = await page.evaluate(() =>
    Array.from({ length: 7 }, () => {
      const start = performance.now();
      let sum = 1;
      for (let left = 2e7; left > 0; left--) sum = (Math.imul(sum, 31) + left) | 0;
      return { sum, ms: performance.now() - start };
    }),
  );
  return median(times.map(({ ms }) => ms));
}
