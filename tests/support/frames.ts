/**
 * Runs before a page's own code. The page builds its scene, compiles its shaders and moves its camera as
 * ever, but WebGL fills no pixels: in software that takes a whole core. `window.startDrawing()` undoes that.
 */
export function skipDrawing() {
  const calls = ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  const { prototype } = WebGL2RenderingContext;
  const drawing = Object.fromEntries(calls.map((call) => [call, Reflect.get(prototype, call)]));
  for (const call of calls) Object.assign(prototype, { [call]() {} });
  Object.assign(window, { startDrawing: () => void Object.assign(prototype, drawing) });

  // An animation has the page painted sixty times a second. One that stays at its end says when something goes.
  addEventListener("animationstart", () => {
    // There should be none then, which a test checks.
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const animation of document.getAnimations()) {
      const { iterations, fill } = animation.effect?.getTiming() ?? {};
      if (iterations === Infinity) animation.pause();
      else if (fill !== "forwards" && fill !== "both") animation.finish();
    }
  });
}

/** Runs in a page, which from then on waits `window.frameGap` milliseconds between frames. */
export function spaceFrames(frameGap: number) {
  const settings = Object.assign(window, { frameGap });
  const nextFrame = window.requestAnimationFrame.bind(window);
  const wanted = new Set<number>();
  const asked = new WeakSet<FrameRequestCallback>();
  let count = 0;
  window.cancelAnimationFrame = (request) => void wanted.delete(request);
  window.requestAnimationFrame = (draw) => {
    // Below zero, so that cancelling a frame that was asked for earlier cannot cancel one of these.
    const request = --count;
    const run = (now: number) => wanted.delete(request) && draw(now);
    // A loop needs only a timer. A frame of the browser's costs more than the game's own.
    const ask = asked.has(draw) ? () => run(performance.now()) : () => nextFrame(run);
    asked.add(draw);
    wanted.add(request);
    if (settings.frameGap) setTimeout(ask, settings.frameGap);
    else nextFrame(run);
    return request;
  };
}
