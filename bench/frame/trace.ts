import type { Browser, Page } from "playwright-core";

/** Microseconds: the start, the time that passed, and the time that the thread had a core. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

/** Milliseconds of script from the start of one frame to the start of the next. */
export interface FrameCost {
  start: number;
  /** In the frame's own callback: blending and drawing. */
  drawing: number;
  /** With the patches, timers and input that came before the next frame. */
  all: number;
  /** The same by the wall clock, which adds any wait for a core. */
  wall: number;
}

/** Every call is still made, but draws one triangle. Drawing in software would otherwise set the frame rate. */
export async function spareTheGpu(page: Page): Promise<void> {
  await page.evaluate(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { drawElements, drawElementsInstanced } = gl;
    gl.drawElements = function (mode, _, type, offset): void {
      drawElements.call(this, mode, 3, type, offset);
    };
    gl.drawElementsInstanced = function (mode, _, type, offset): void {
      drawElementsInstanced.call(this, mode, 3, type, offset, 1);
    };
  });
}

const SCRIPT = new Set(["FireAnimationFrame", "FunctionCall", "RunMicrotasks"]);

/** Reads Chromium's own trace, so that no script escapes. */
export async function traceFrames(
  browser: Browser,
  page: Page,
  during: () => Promise<void>,
): Promise<FrameCost[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await during();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const thread = events.find(({ name }) => name === "FireAnimationFrame")?.tid;
  const frames: FrameCost[] = [];
  let countedTo = 0;
  for (const { name, tid, ts, dur = 0, tdur = dur } of events.sort(
    (a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0),
  )) {
    if (tid !== thread || ts < countedTo || !SCRIPT.has(name)) continue;
    countedTo = ts + dur;
    if (name === "FireAnimationFrame")
      frames.push({ start: ts / 1000, drawing: tdur / 1000, all: 0, wall: 0 });
    const frame = frames.at(-1);
    if (!frame) continue;
    frame.all += tdur / 1000;
    frame.wall += dur / 1000;
  }
  return frames;
}

export function frameRate(frames: FrameCost[]): number {
  return (1000 * (frames.length - 1)) / ((frames.at(-1)?.start ?? 0) - (frames[0]?.start ?? 0));
}
