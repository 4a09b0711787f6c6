import type { Page } from "playwright-core";

/** Milliseconds. */
export interface Timing {
  wait: number;
  /** The longest task on the page's main thread, or 0 if none took 50 ms, the least that a browser reports. */
  block: number;
}

export async function framesDrawn(page: Page): Promise<void> {
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
}

/** In software the page can be seconds ahead of its picture. This waits for what the stage has drawn so far. */
export async function gpuCaughtUp(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const gl = document.querySelector("canvas")?.getContext("webgl2") as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED)
      await new Promise((resolve) => setTimeout(resolve, 5));
  });
}

/** From the start of `act` until the frame after its end is on the screen. */
export async function timeInPage(page: Page, act: () => Promise<unknown>): Promise<Timing> {
  const longest = await page.evaluateHandle(() => {
    const tasks: PerformanceEntry[] = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    return () => Math.max(0, ...[...tasks, ...observer.takeRecords()].map(({ duration }) => duration));
  });
  const began = performance.now();
  await act();
  await framesDrawn(page);
  return { wait: performance.now() - began, block: await longest.evaluate((read) => read()) };
}
