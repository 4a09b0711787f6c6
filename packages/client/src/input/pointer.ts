import { playerAt } from "@oneball/shared/match/world";
import type { Ball } from "@oneball/shared/motion/ball";
import { clamp, distance, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";
import { orbit, pinch } from "./camera-gestures.ts";
import type { Controller, Device } from "./controller.ts";
import { createHover } from "./hover.ts";
import { BALL_GRAB, BOUNCE_MS, type Intent, intentOf, TREMBLE, wasHeld } from "./intent.ts";
import { chargeAfter, type Drag, groundHeading, isInDeadZone, powerOf } from "./pull.ts";

/** A putt's drag, in the viewport's CSS pixels. */
export interface Pull {
  from: Vec;
  to: Vec;
  power: number;
}

/** Its times are those of events, so that a page that is slow to hear of them reads the same gesture. */
interface Press extends Drag {
  /** `cancelled` waits to be lifted: what it began has been called off. */
  gesture: Intent | "pinch" | "orbit" | "pan" | "cancelled";
  time: number;
  /** It has gone too far to be a tap. */
  dragged: boolean;
  /** The furthest that it has been from where it began. */
  farthest: number;
  /** Where and when it last moved by more than a tremble. */
  moved: Vec & { time: number };
  /** Where the puck was being led when it began. */
  cursor: Vec;
}

export interface PointerOptions {
  /** The ball as it is seen, which is ahead of the confirmed one while it rolls. */
  seenBall(): Ball | undefined;
  showPull(pull: Pull | undefined): void;
}

/** In CSS pixels: how far above a sliding finger the puck rides, and the slide over which it gets there. */
const FINGER_LIFT = 64;
const LIFT_SLIDE = 96;
const DOUBLE_TAP_MS = 400;
const CHARGE_MS = 30;
const ZOOM_PER_NOTCH = 1.15;

const spotOf = ({ clientX, clientY }: PointerEvent): Vec => ({ x: clientX, y: clientY });
const deviceOf = ({ pointerType }: PointerEvent): Device => (pointerType === "mouse" ? "mouse" : "touch");
const isPutt = ({ gesture }: Press): boolean => gesture === "putt" || gesture === "heldPutt";

/** Mouse, pen and touch on the canvas. */
export function attachPointer(
  canvas: HTMLCanvasElement,
  stage: Stage,
  controller: Controller,
  { seenBall, showPull }: PointerOptions,
  signal: AbortSignal,
): void {
  const { camera } = stage;
  const presses = new Map<number, Press>();
  const hover = createHover(stage, controller, seenBall);
  const edges = (): DOMRect => canvas.getBoundingClientRect();
  let lastTap: Press | undefined;
  let swipedAt = -Infinity;
  let charging: ReturnType<typeof setInterval> | undefined;

  function intentAt(event: PointerEvent): Intent {
    const world = controller.world();
    if (!world || !controller.mayPutt()) return "steer";
    const away = (ground: Vec): number => distance(stage.screenAt(ground), spotOf(event));
    return intentOf({
      mode: world.mode,
      finger: deviceOf(event) === "touch",
      toBall: Math.min(away(world.ball), away(seenBall() ?? world.ball)),
      toPuck: away(controller.cursor()),
      arrowIn: playerAt(world, controller.seat())?.locked ?? false,
      sinceAble: event.timeStamp - controller.mayPuttSince(),
      sincePutt: event.timeStamp - (controller.puttedAt() ?? -Infinity),
      sinceSwipe: event.timeStamp - swipedAt,
    });
  }

  const bounced = ({ time }: Press): boolean => time - (controller.puttedAt() ?? -Infinity) < BOUNCE_MS;

  /** A putt may be at stake, so a press that could yet be a bounce or half of a pinch leaves the puck alone. */
  function maySteer(press: Press, event: PointerEvent): boolean {
    if (press.dragged || controller.puttedAt() === undefined) return true;
    return deviceOf(event) === "mouse" && !bounced(press);
  }

  /** The puck starts under a finger, as a tap would leave it, and rises into view as the finger slides. */
  function steer({ at, farthest, dragged }: Press, { pointerType }: PointerEvent): void {
    const risen = pointerType === "touch" && dragged ? FINGER_LIFT * Math.min(1, farthest / LIFT_SLIDE) : 0;
    // The lift fades out near the bottom edge, so that the puck can get there too.
    controller.steer(stage.groundAt(at.x, at.y - clamp(innerHeight - at.y, 0, risen)));
  }

  function pull(press: Press, heldSeconds = 0): void {
    const { from, at, dragged } = press;
    // It may still be a tap, which must not undo an arrow that stands in `together`.
    if (!dragged) return;
    press.charge = chargeAfter(press, edges(), heldSeconds);
    const power = powerOf(press, edges());
    const ball = seenBall() ?? controller.world()?.ball ?? controller.cursor();
    const { x, y } = groundHeading(stage, ball, { x: from.x - at.x, y: from.y - at.y });
    controller.aim({ x: x * power, y: y * power });
    showPull({ from, to: at, power });
  }

  /** A pointer that is held against the window's edge sends no events. */
  function watchCharge(press: Press): void {
    let checkedAt = performance.now();
    clearInterval(charging);
    charging = setInterval(() => {
      const seconds = (performance.now() - checkedAt) / 1000;
      checkedAt = performance.now();
      if (!isPutt(press)) clearInterval(charging);
      else if (chargeAfter(press, edges(), seconds) !== press.charge) pull(press, seconds);
    }, CHARGE_MS);
  }

  function tap(press: Press): void {
    const at = stage.groundAt(press.from.x, press.from.y);
    const again =
      lastTap && press.time - lastTap.time < DOUBLE_TAP_MS && distance(lastTap.at, press.at) < BALL_GRAB;
    lastTap = again ? undefined : press;
    controller.steer(at);
    if (again) controller.ping(at);
  }

  function down(event: PointerEvent): void {
    const [at, time] = [spotOf(event), event.timeStamp];
    const press: Press = {
      gesture: "steer",
      from: at,
      at,
      charge: 0,
      time,
      dragged: false,
      farthest: 0,
      moved: { ...at, time },
      cursor: controller.cursor(),
    };
    controller.setDevice(deviceOf(event));
    camera.skipFlyover();
    controller.cancel();
    // The first finger of a new touch: any that are still listed were lost without a word.
    if (event.isPrimary) for (const pointerId of presses.keys()) drop({ pointerId });
    presses.set(event.pointerId, press);
    canvas.setPointerCapture(event.pointerId);
    controller.setPressed(true);

    if (presses.size > 1) startPinch();
    else if (event.button !== 0) press.gesture = event.button === 2 ? "orbit" : "pan";
    else press.gesture = intentAt(event);
    if (isPutt(press)) watchCharge(press);
    else if (press.gesture === "steer" && maySteer(press, event)) steer(press, event);
  }

  function startPinch(): void {
    const [first] = presses.values();
    // The finger that landed first has taken the puck along, perhaps off a plate.
    if (first?.gesture === "steer" && !first.dragged && controller.puttedAt() === undefined)
      controller.steer(first.cursor);
    for (const finger of presses.values()) finger.gesture = "pinch";
  }

  function follow(press: Press, event: PointerEvent): void {
    const at = spotOf(event);
    press.at = at;
    press.dragged ||= !isInDeadZone(press, edges());
    press.farthest = Math.max(press.farthest, distance(press.from, at));
    if (distance(press.moved, at) > TREMBLE) press.moved = { ...at, time: event.timeStamp };
    hover.restAt(at);
  }

  function move(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    // The button came up where the page could not see it.
    if (press && event.buttons === 0) drop(event);
    if (!press || event.buttons === 0 || press.gesture === "cancelled") {
      if (event.pointerType !== "touch") hover.move(deviceOf(event), spotOf(event), event.timeStamp);
      return;
    }
    const before = press.at;
    follow(press, event);
    const { at } = press;
    const other = [...presses.values()].find((finger) => finger !== press);

    // A second button comes as a move.
    if (isPutt(press) && (event.buttons !== 1 || !controller.mayPutt())) {
      press.gesture = "cancelled";
      controller.cancel();
    } else if (isPutt(press)) pull(press);
    else if (press.gesture === "steer" && maySteer(press, event)) steer(press, event);
    else if (press.gesture === "pinch" && other && presses.size === 2) pinch(camera, other.at, before, at);
    else if (press.gesture === "pan") camera.pan(at.x - before.x, at.y - before.y);
    else if (press.gesture === "orbit") orbit(camera, before, at);
  }

  function up(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { gesture, dragged } = press;
    const time = event.timeStamp;
    if (distance(press.at, spotOf(event)) > 1) follow(press, event);
    const fires =
      gesture === "putt" || (gesture === "heldPutt" && wasHeld(time - press.time, time - press.moved.time));

    if (dragged && fires) {
      pull(press);
      controller.release();
    } else if (isPutt(press) || gesture === "steer") {
      if (dragged) {
        swipedAt = time;
        steer(press, event);
      } else if (!bounced(press)) tap(press);
    }
    drop(event);
  }

  /** Only `up` putts. Every other end of a press calls it off. */
  function drop({ pointerId }: { pointerId: number }): void {
    const press = presses.get(pointerId);
    if (!press) return;
    if (isPutt(press)) controller.cancel();
    press.gesture = "cancelled";
    presses.delete(pointerId);
    controller.setPressed(presses.size > 0);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    if (!controller.arrow()) camera.zoom(ZOOM_PER_NOTCH ** -notches);
  }

  controller.onAimEnd(() => {
    for (const press of presses.values()) if (isPutt(press)) press.gesture = "cancelled";
    showPull(undefined);
  });
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", drop, { signal });
  canvas.addEventListener("lostpointercapture", drop, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => {
    clearInterval(charging);
    showPull(undefined);
  });
}
