// The viewer's pointer and keys.
import { TICKS_PER_SECOND, type Vec } from "@oneball/shared/motion/exact";
import { orbit, pinch } from "../input/camera-gestures.ts";
import type { CameraControls } from "../scene/stage-types.ts";
import { type Playhead, seek, shiftSpeed, skipPutt, stepTicks, togglePlaying } from "./playhead.ts";

const ZOOM_PER_PIXEL = 1.0014;

/** There is nothing to putt here, so the main button turns the view. */
export function attachFreeCamera(
  canvas: HTMLCanvasElement,
  camera: CameraControls,
  signal: AbortSignal,
): void {
  const presses = new Map<number, Vec>();

  function down({ pointerId, clientX, clientY }: PointerEvent): void {
    presses.set(pointerId, { x: clientX, y: clientY });
    canvas.setPointerCapture(pointerId);
  }

  function move({ pointerId, clientX: x, clientY: y, buttons, shiftKey }: PointerEvent): void {
    const from = presses.get(pointerId);
    if (!from) return;
    const other = [...presses.values()].find((at) => at !== from);
    presses.set(pointerId, { x, y });
    if (other) pinch(camera, other, from, { x, y });
    else if (buttons !== 1 || shiftKey) camera.pan(x - from.x, y - from.y);
    else orbit(camera, from, { x, y });
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    camera.zoom(ZOOM_PER_PIXEL ** -event.deltaY);
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("lostpointercapture", ({ pointerId }) => presses.delete(pointerId), { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

export function attachKeys(
  head: Playhead,
  camera: CameraControls,
  close: () => void,
  signal: AbortSignal,
): void {
  const actions: Record<string, () => void> = {
    " ": () => togglePlaying(head),
    arrowleft: () => seek(head, head.tick - TICKS_PER_SECOND),
    arrowright: () => seek(head, head.tick + TICKS_PER_SECOND),
    arrowup: () => shiftSpeed(head, 1),
    arrowdown: () => shiftSpeed(head, -1),
    ",": () => stepTicks(head, -1),
    ".": () => stepTicks(head, 1),
    pageup: () => skipPutt(head, -1),
    pagedown: () => skipPutt(head, 1),
    home: () => seek(head, -Infinity),
    end: () => seek(head, Infinity),
    q: () => camera.turn(-0.1),
    e: () => camera.turn(0.1),
    w: () => camera.tilt(0.06),
    s: () => camera.tilt(-0.06),
    "+": () => camera.zoom(1.2),
    "=": () => camera.zoom(1.2),
    "-": () => camera.zoom(1 / 1.2),
    "0": () => camera.reset(),
    escape: close,
  };

  function down(event: KeyboardEvent): void {
    const action = actions[event.key.toLowerCase()];
    const pressesButton = event.key === " " && (event.target as Element).closest("button");
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }
  addEventListener("keydown", down, { signal });
}
