import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import { createListeners } from "../net/listeners.ts";

/** Their places in the standard mapping. */
const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  lt: 6,
  rt: 7,
  back: 8,
  start: 9,
  stick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
export type PadButton = keyof typeof BUTTONS;

export interface PadReading {
  held: PadButton[];
  /** Those that have gone down since the last reading. */
  pressed: PadButton[];
  /** Each stick's push since the last reading, in seconds of a full push. */
  left: Vec;
  right: Vec;
  /** The menu that has the pad, if one is open. */
  menu: HTMLElement | undefined;
}

/** A worn stick rests this far off centre. */
const DEAD_ZONE = 0.18;
/** After a stall, a stick is not taken to have been held for longer than this. */
const LONGEST_GAP_SECONDS = 0.5;
/** A coarse clock may show no time at all, and a tilted stick would then read as centred. */
const SHORTEST_GAP_SECONDS = 0.001;

const readers = createListeners<[PadReading]>();
/** The ids of the pads whose first two axes have been seen at the centre. */
const centred = new Set<string>();
let held: PadButton[] = [];
let readAt = 0;
let timer: ReturnType<typeof setInterval> | undefined;

/** Squaring leaves room for fine aim near the centre. */
function pushOf(pads: Gamepad[], firstAxis: number, seconds: number): Vec {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    const tilt = length(x, y);
    if (tilt <= DEAD_ZONE) continue;
    const push = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2 * seconds;
    return { x: (x / tilt) * push, y: (y / tilt) * push };
  }
  return { x: 0, y: 0 };
}

const isStandard = ({ mapping }: Gamepad): boolean => mapping === "standard";

/**
 * In any other layout an axis may be a trigger, a pedal or a throttle, which rests at one end. Only the
 * first two are nearly always a stick, and they are trusted once they have been seen at rest.
 */
function hasLeftStick(pad: Gamepad): boolean {
  const [x = 0, y = 0] = pad.axes;
  if (length(x, y) <= DEAD_ZONE) centred.add(pad.id);
  return isStandard(pad) || centred.has(pad.id);
}

function read(): void {
  const connected = navigator.getGamepads().filter((pad) => pad !== null);
  // Windows side by side all see the same pad.
  const pads = document.hasFocus() ? connected : [];
  const now = performance.now();
  const seconds = clamp((now - readAt) / 1000, SHORTEST_GAP_SECONDS, LONGEST_GAP_SECONDS);
  const before = held;
  readAt = now;
  held = (Object.keys(BUTTONS) as PadButton[]).filter((name) =>
    pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed),
  );

  const menus = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const reading: PadReading = {
    held,
    pressed: held.filter((name) => !before.includes(name)),
    left: pushOf(pads.filter(hasLeftStick), 0, seconds),
    right: pushOf(pads.filter(isStandard), 2, seconds),
    menu: menus("dialog[open]").at(-1) ?? menus("[data-menu]").at(-1),
  };
  readers.notify(reading);
  if (connected.length > 0) return;
  clearInterval(timer);
  timer = undefined;
}

function startReading(): void {
  readAt = performance.now();
  timer ??= setInterval(read, 16);
}

/** Gamepads send no events, so they are read on a timer while one is connected. Returns the undo. */
export function watchPads(reader: (reading: PadReading) => void): () => void {
  addEventListener("gamepadconnected", startReading);
  return readers.subscribe(reader);
}
