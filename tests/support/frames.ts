/**
 * Runs before a page's own code. The page builds its scene, compiles its shaders and moves its camera as
 * ever, but WebGL fills no pixels: in software that takes a whole core.
 */
export function skipDrawing() {
  const calls = ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"];
  for (const call of calls) Object.assign(WebGL2RenderingContext.prototype, { [call]() {} });

  // An animation that never ends has the page painted sixty times a second.
  addEventListener("animationstart", () => {
    for (const animation of document.getAnimations())
      if (animation.effect?.getTiming().iterations === Infinity) animation.pause();
  });
}

/** Runs in a page, which from then on waits `window.frameGap` milliseconds between frames. */
export function spaceFrames(frameGap: number) {
  const settings = Object.assign(window, { frameGap });
  const nextFrame = window.requestAnimationFrame.bind(window);
  const wanted = new Set<number>();
  let count = 0;
  window.cancelAnimationFrame = (request) => void wanted.delete(request);
  window.requestAnimationFrame = (draw) => {
    // Below zero, so that cancelling a frame that was asked for earlier cannot cancel one of these.
    const request = --count;
    const ask = () => nextFrame((now) => wanted.delete(request) && draw(now));
    wanted.add(request);
    if (settings.frameGap) setTimeout(ask, settings.frameGap);
    else ask();
    return request;
  };
}
