import { holeOf } from "@oneball/shared/match/world";
import { KEYS } from "@oneball/shared/motion/cube";
import type { Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";
import type { Controller } from "./controller.ts";
import { aimOrPutt, nudge, nudgeView, panView } from "./nudge.ts";

export type Shortcut = "menu" | "card" | "mute" | "network" | "pause";

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

// Keys that are held go by their place on the keyboard, and the others by what is printed on them.
const STEER_KEYS: Record<string, Vec> = { KeyA: LEFT, KeyD: RIGHT, KeyW: UP, KeyS: DOWN };
const ARROW_KEYS: Record<string, Vec> = { ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN };
const CUBE_KEYS: Record<string, number> = {
  ArrowLeft: KEYS.left,
  ArrowRight: KEYS.right,
  ArrowUp: KEYS.up,
  ArrowDown: KEYS.down,
};
const VIEW_KEYS: Record<string, Vec> = { KeyQ: LEFT, KeyE: RIGHT };
const PAN_KEYS: Record<string, Vec> = { KeyJ: LEFT, KeyL: RIGHT, KeyI: UP, KeyK: DOWN };
const ZOOM_KEYS: Record<string, number> = { "+": 1.2, "=": 1.2, "-": 1 / 1.2 };
const SHORTCUTS: Record<string, Shortcut> = { b: "pause", c: "card", m: "mute", n: "network" };

/** A held key gathers speed over this many seconds, from this share of it, so that a tap is a fine step. */
const RAMP_SECONDS = 0.5;
const FIRST_SPEED = 0.08;

/** The seconds of a full push that a key has made after being held for this long. */
function pushAfter(seconds: number): number {
  const ramp = Math.min(seconds, RAMP_SECONDS);
  return FIRST_SPEED * ramp + ((1 - FIRST_SPEED) * ramp * ramp) / (2 * RAMP_SECONDS) + (seconds - ramp);
}

interface HeldKey {
  move(push: Vec): void;
  way: Vec;
  since: number;
  pushed: number;
}

const TEXT_FIELDS = "input:not([type=range], [type=checkbox], [type=radio]), select, textarea";

/** Whether the key belongs to a control with the focus, or to the browser. */
function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const presses = (event.key === " " || event.key === "Enter") && target.closest("button, a, summary");
  const typing = target.closest(TEXT_FIELDS) && event.key !== "Escape";
  if (event.ctrlKey || event.metaKey || event.altKey || presses || typing) return true;
  // A shortcut works wherever its letter is not text, so that the key that opened something can close it.
  if (event.key.toLowerCase() in SHORTCUTS) return false;
  return !!((target.closest("input") && event.key !== "Escape") || document.querySelector("dialog[open]"));
}

/** A key counts from the time of its going down to the time of its coming up, however late the page hears of them. */
export function attachKeyboard(
  stage: Stage,
  controller: Controller,
  onShortcut: (shortcut: Shortcut) => void,
  signal: AbortSignal,
): void {
  const held = new Map<string, HeldKey>();
  let cubeKeys = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function advance(key: HeldKey, now: number): void {
    const pushed = pushAfter(Math.max(0, now - key.since) / 1000);
    key.move({ x: key.way.x * (pushed - key.pushed), y: key.way.y * (pushed - key.pushed) });
    key.pushed = pushed;
  }

  function hold(event: KeyboardEvent, way: Vec, move: (push: Vec) => void): void {
    // A repeat is of a key that is held already, or that was let go of here while it stayed down.
    if (event.repeat) return;
    held.set(event.code, { move, way, since: event.timeStamp, pushed: 0 });
    timer ??= setInterval(() => {
      for (const key of held.values()) advance(key, performance.now());
    }, 16);
  }

  function holdCube(keys: number, shift: boolean): void {
    cubeKeys = keys;
    controller.holdKeys("keys", keys && keys | (shift ? KEYS.shift : 0));
  }

  function letGoOfAll(): void {
    held.clear();
    clearInterval(timer);
    timer = undefined;
  }

  /** False for a key that means nothing here. */
  function press(event: KeyboardEvent): boolean {
    const { code, repeat } = event;
    const key = event.key.toLowerCase();
    const world = controller.world();
    const cubeKey = world && holeOf(world).cube && !controller.arrow() ? CUBE_KEYS[code] : undefined;
    const [way, view, pan] = [STEER_KEYS[code] ?? ARROW_KEYS[code], VIEW_KEYS[code], PAN_KEYS[code]];
    const [zoom, shortcut] = [ZOOM_KEYS[key], SHORTCUTS[key]];

    if (cubeKey || key === "shift") holdCube(cubeKeys | (cubeKey ?? 0), event.shiftKey);
    else if (way) hold(event, way, (push) => nudge(controller, stage, push));
    else if (view) hold(event, view, (push) => nudgeView(stage, push));
    // On some layouts, such as Dvorak, a shortcut's letter is in one of these places.
    else if (pan && !shortcut && key !== "p") hold(event, pan, (push) => panView(stage, push));
    else if (zoom) stage.camera.zoom(zoom);
    else if (repeat) return key === " ";
    else if (key === " " || key === "enter") aimOrPutt(controller);
    else if (key === "escape") controller.cancel() || onShortcut("menu");
    else if (key === "p") controller.ping(controller.cursor());
    else if (key === "0") stage.camera.reset();
    else if (shortcut) onShortcut(shortcut);
    else return false;
    if (way || key === " " || key === "enter") controller.setDevice("keys");
    return true;
  }

  function down(event: KeyboardEvent): void {
    // Held a little too long, it would close the menu that it has just opened.
    if (event.key === "Escape" && event.repeat) event.preventDefault();
    if (isTaken(event)) return;
    stage.camera.skipFlyover();
    // Playing on takes the focus off the HUD, where it would keep the space bar from the putt.
    if (event.code in STEER_KEYS || event.key === "Escape")
      (document.activeElement as HTMLElement | null)?.blur();
    if (press(event)) event.preventDefault();
  }

  function up(event: KeyboardEvent): void {
    const key = held.get(event.code);
    if (key) advance(key, event.timeStamp);
    held.delete(event.code);
    if (held.size === 0) letGoOfAll();
    holdCube(cubeKeys & ~(CUBE_KEYS[event.code] ?? 0), event.shiftKey);
  }

  function blur(): void {
    letGoOfAll();
    holdCube(0, false);
  }

  // A key that was setting the aim must not go on to drive the puck.
  controller.onAimEnd(letGoOfAll);
  addEventListener("keydown", down, { signal });
  addEventListener("keyup", up, { signal });
  addEventListener("blur", blur, { signal });
  signal.addEventListener("abort", letGoOfAll);
}
