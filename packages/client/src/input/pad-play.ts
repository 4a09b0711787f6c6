import { KEYS } from "@oneball/shared/motion/cube";
import type { Stage } from "../scene/stage-types.ts";
import type { Hand } from "./hand.ts";
import type { Shortcut } from "./keyboard.ts";
import { aimOrPutt, nudge, nudgeView } from "./nudge.ts";
import { type PadButton, watchPads } from "./pad.ts";

const CUBE_BUTTONS: { [Button in PadButton]?: number } = { ...KEYS, lb: KEYS.shift };

export function attachPad(
  stage: Stage,
  hand: Hand,
  onShortcut: (shortcut: Shortcut) => void,
  signal: AbortSignal,
): void {
  const actions: { [Button in PadButton]?: () => void } = {
    a: () => aimOrPutt(hand),
    b: hand.cancel,
    x: () => hand.ping(hand.cursor()),
    y: () => onShortcut("card"),
    start: () => onShortcut("menu"),
    stick: () => stage.camera.reset(),
  };

  const stop = watchPads(({ held, pressed, left, right, menu }) => {
    hand.holdKeys("pad", menu ? 0 : held.reduce((keys, button) => keys | (CUBE_BUTTONS[button] ?? 0), 0));
    if (menu) return;
    if (pressed.length > 0 || left.x || left.y) {
      hand.use("pad");
      stage.camera.skipFlyover();
    }
    for (const button of pressed) actions[button]?.();
    nudge(hand, stage, left);
    nudgeView(stage, right);
  });
  signal.addEventListener("abort", stop);
}
