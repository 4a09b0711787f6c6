import { cursorOf } from "@oneball/shared/match/players";
import { mayPutt } from "@oneball/shared/match/turns";
import { NOBODY, playerAt, type World } from "@oneball/shared/match/world";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { length, type Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { TICK_MS } from "../net/clock.ts";
import type { Session } from "../net/session.ts";
import type { Stage } from "../scene/stage-types.ts";
import { keysAsSeen } from "./cube-keys.ts";

export type Device = "mouse" | "touch" | "keys" | "pad";

/** What the HUD shows of the player's input. */
export interface InputState {
  device: Device;
  aiming: boolean;
  hasPutted: boolean;
}

/** One player's intentions, whichever device they come from. It asks the confirmed world, never a frame. */
export interface Controller {
  world(): World | undefined;
  seat(): number;
  mayPutt(): boolean;
  /** When the player last became able to putt in the course of a hole, by `performance.now()`. */
  mayPuttSince(): number;
  /** When their aim ended in a putt, if the puck has been left where it was since and that stroke is not over. */
  puttedAt(): number | undefined;
  /** Where the puck is being steered. */
  cursor(): Vec;
  steer(at: Vec): void;
  /** The putt being drawn, 1 long at full power. It ends by itself when the player may no longer putt. */
  arrow(): Vec | undefined;
  aim(arrow: Vec): void;
  /** Putts, unless the arrow has no length. */
  release(): void;
  /** True if there was an aim to cancel. */
  cancel(): boolean;
  /** The cube's keys that one device holds. */
  holdKeys(device: Device, keys: number): void;
  ping(at: Vec): void;
  /** Whether a finger or a button is down on the course, which keeps the camera still. */
  setPressed(down: boolean): void;
  /** The one that was used last, if any has been. */
  device(): Device | undefined;
  setDevice(device: Device): void;
  /** Calls back whenever an arrow is putted or cancelled. */
  onAimEnd(listener: () => void): void;
}

/** The camera is held loosely for this long after the puck was last steered. */
const STEERING_MS = 700;
/** The session may hold a cursor back for this long. A putt stops the puck, so it must not overtake one. */
const CURSOR_MS = (PATCH_TICKS + 1) * TICK_MS;

export function initialInputState(): InputState {
  return {
    device: matchMedia("(hover: hover)").matches ? "mouse" : "touch",
    aiming: false,
    hasPutted: false,
  };
}

export function createController(
  session: Session,
  stage: Stage,
  onInputState: (input: InputState) => void,
  signal: AbortSignal,
): Controller {
  const { camera } = stage;
  const held: Record<Device, number> = { mouse: 0, touch: 0, keys: 0, pad: 0 };
  const aimEndListeners: (() => void)[] = [];
  let input = initialInputState();
  let cursor: Vec | undefined;
  let arrow: Vec | undefined;
  let steering: ReturnType<typeof setTimeout> | undefined;
  let steeredAt = -Infinity;
  let pressed = false;
  let used: Device | undefined;
  let mayPuttSince = -Infinity;
  let puttedAt: number | undefined;
  let last = session.confirmed();

  function setInput<Key extends keyof InputState>(key: Key, value: InputState[Key]): void {
    if (input[key] === value) return;
    input = { ...input, [key]: value };
    onInputState(input);
  }

  function holdCamera(): void {
    camera.hold(pressed || arrow ? "firm" : steering ? "loose" : "none");
  }

  /** One timer that looks back costs less than a new one for each move of the mouse. */
  function checkSteering(): void {
    const left = steeredAt + STEERING_MS - performance.now();
    steering = left > 0 ? setTimeout(checkSteering, left) : undefined;
    holdCamera();
  }

  function send(): void {
    holdCamera();
    session.steer({
      ...controller.cursor(),
      aim: arrow && [arrow.x, arrow.y],
      keys: held.mouse | held.touch | held.keys | held.pad || undefined,
    });
  }

  function setArrow(next: Vec | undefined): void {
    arrow = next;
    setInput("aiming", next !== undefined);
    if (!next) for (const listener of aimEndListeners) listener();
    send();
  }

  const controller: Controller = {
    world: () => session.confirmed()?.world,

    seat: () => session.confirmed()?.seat ?? NOBODY,
    mayPuttSince: () => mayPuttSince,
    puttedAt: () => puttedAt,

    mayPutt() {
      const confirmed = session.confirmed();
      if (!confirmed || confirmed.people.paused) return false;
      return session.link().name === "playing" && mayPutt(confirmed.world, confirmed.seat);
    },

    cursor() {
      if (cursor) return cursor;
      const confirmed = session.confirmed();
      const player = confirmed && playerAt(confirmed.world, confirmed.seat);
      return player ? cursorOf(player) : { x: 0, y: 0 };
    },

    steer({ x, y }) {
      cursor = { x, y };
      puttedAt = undefined;
      steeredAt = performance.now();
      steering ??= setTimeout(checkSteering, STEERING_MS);
      send();
    },

    arrow: () => arrow,
    aim: (next) => controller.mayPutt() && setArrow(next),

    release() {
      const power = arrow ? length(arrow.x, arrow.y) : 0;
      if (arrow && power > 0) {
        const roll = { ...arrow, force: Math.min(power, 1) * FULL_FORCE };
        puttedAt = performance.now();
        const wait = steeredAt + CURSOR_MS - puttedAt;
        if (wait > 0) setTimeout(session.roll, wait, roll);
        else session.roll(roll);
        setInput("hasPutted", true);
      }
      controller.cancel();
    },

    cancel() {
      if (!arrow) return false;
      setArrow(undefined);
      return true;
    },

    holdKeys(device, pressed) {
      const world = controller.world();
      const keys = world ? keysAsSeen(pressed, stage, world) : 0;
      if (held[device] === keys) return;
      held[device] = keys;
      send();
    },

    ping: ({ x, y }) => session.send("ping", { x, y }),

    setPressed(down) {
      pressed = down;
      holdCamera();
    },

    device: () => used,

    setDevice(device) {
      used = device;
      setInput("device", device);
    },

    onAimEnd: (listener) => void aimEndListeners.push(listener),
  };

  const stop = session.subscribe(() => {
    const [before, now] = [last, session.confirmed()];
    last = now;
    if (!before || !now) return;
    const newHole = before.world.holeTick !== now.world.holeTick;
    const newStroke = now.world.phase === "aiming" && now.world.phaseTick !== before.world.phaseTick;
    if (newHole || newStroke) puttedAt = undefined;
    if (newHole) {
      cursor = undefined;
      mayPuttSince = -Infinity;
    } else if (controller.mayPutt() && !mayPutt(before.world, before.seat)) mayPuttSince = performance.now();
    // Someone else has putted, or the countdown has, while this player is still aiming.
    if (arrow && !controller.mayPutt() && now.world.phase === "rolling") puttedAt = performance.now();
    if (newHole || !controller.mayPutt()) controller.cancel();
  });
  addEventListener("blur", controller.cancel, { signal });
  signal.addEventListener("abort", () => {
    stop();
    clearTimeout(steering);
    if (arrow || Object.values(held).some(Boolean)) session.steer(controller.cursor());
    camera.hold("none");
  });
  onInputState(input);
  return controller;
}
