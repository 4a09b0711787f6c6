import { KEYS } from "@oneball/shared/motion/cube";
import type { Stage } from "../scene/stage-types.ts";
import type { Controller } from "./controller.ts";
import type { Shortcut } from "./keyboard.ts";
import { aimOrPutt, nudge, nudgeView, panView } from "./nudge.ts";
import { type PadButton, watchPads } from "./pad.ts";

const CUBE_BUTTONS: { [Button in PadButton]?: number } = { ...KEYS, lb: KEYS.shift };
/** A stick that is let go swings through its centre for about this long. */
const RECOIL_MS = 100;

export function attachPad(
  stage: Stage,
  controller: Controller,
  onShortcut: (shortcut: Shortcut) => void,
  signal: AbortSignal,
): void {
  const actions: { [Button in PadButton]?: () => void } = {
    a: () => aimOrPutt(controller),
    b: controller.cancel,
    x: () => controller.ping(controller.cursor()),
    y: () => onShortcut("card"),
    start: () => onShortcut("menu"),
    stick: () => stage.camera.reset(),
  };

  /** From the end of an aim until the left stick is at rest: when it was last seen tilted. */
  let tiltedAt: number | undefined;
  let tilted = false;
  // A stick that was setting the aim must not go on to drive the puck.
  controller.onAimEnd(() => {
    tiltedAt = tilted ? performance.now() : undefined;
  });

  const stop = watchPads(({ held, pressed, left, right, menu }) => {
    controller.holdKeys(
      "pad",
      menu ? 0 : held.reduce((keys, button) => keys | (CUBE_BUTTONS[button] ?? 0), 0),
    );
    tilted = left.x !== 0 || left.y !== 0;
    if (tiltedAt !== undefined && tilted) tiltedAt = performance.now();
    else if (tiltedAt !== undefined && performance.now() - tiltedAt > RECOIL_MS) tiltedAt = undefined;
    if (menu) return;
    if (pressed.length > 0 || tilted) {
      controller.setDevice("pad");
      stage.camera.skipFlyover();
    }
    for (const button of pressed) actions[button]?.();
    if (tiltedAt === undefined || controller.arrow()) nudge(controller, stage, left);
    if (held.includes("lb")) panView(stage, right);
    else nudgeView(stage, right);
  });
  signal.addEventListener("abort", stop);
}
