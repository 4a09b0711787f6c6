import { distance, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../scene/stage-types.ts";
import type { Hand } from "./hand.ts";
import { pinch } from "./pinch.ts";
import { groundHeading, powerOf } from "./pull.ts";

/** A putt's drag, in the viewport's CSS pixels. */
export interface Pull {
  from: Vec;
  to: Vec;
  power: number;
}

interface Press {
  /** `spent` waits to be lifted: what it began has been called off. */
  job: "putt" | "steer" | "pinch" | "orbit" | "pan" | "spent";
  from: Vec;
  at: Vec;
  /** It has gone too far to be a tap. */
  dragged: boolean;
  time: number;
}

export interface PointerOptions {
  /** Where the ball is seen. In practice it may be rolling, ahead of the confirmed one. */
  seenBall(): Vec | undefined;
  showPull(pull: Pull | undefined): void;
}

/** In CSS pixels: how far above the finger the puck rides, how near the ball a practice putt starts, a tap's slip. */
const FINGER_LIFT = 64;
const GRAB_RADIUS = 40;
const TAP_SLIP = 8;
const DOUBLE_TAP_MS = 400;
const RADIANS_PER_PIXEL = 0.006;
const ZOOM_PER_NOTCH = 1.15;

/** Mouse, pen and touch on the canvas. Aim and power follow from where the pointer is, and from nothing else. */
export function attachPointer(
  canvas: HTMLCanvasElement,
  stage: Stage,
  hand: Hand,
  { seenBall, showPull }: PointerOptions,
  signal: AbortSignal,
): void {
  const { camera } = stage;
  const presses = new Map<number, Press>();
  let lastTap: Press | undefined;

  const spotOf = ({ clientX, clientY }: PointerEvent): Vec => ({ x: clientX, y: clientY });

  function startsPutt(at: Vec): boolean {
    const world = hand.world();
    if (!world || !hand.mayPutt()) return false;
    if (world.mode !== "practice") return true;
    return [seenBall(), world.ball].some((ball) => ball && distance(stage.screenAt(ball), at) < GRAB_RADIUS);
  }

  function steer(event: PointerEvent): void {
    // The lift fades out near the bottom edge, so that the puck can get there too.
    const lift = event.pointerType === "touch" ? Math.min(FINGER_LIFT, innerHeight - event.clientY) : 0;
    hand.point(stage.groundAt(event.clientX, event.clientY - lift));
  }

  function pull({ from, at, dragged }: Press): void {
    // It may still be a tap, which must not undo an arrow that stands in `together`.
    if (!dragged) return;
    const power = powerOf(from, at, canvas.getBoundingClientRect());
    const ball = seenBall() ?? hand.world()?.ball ?? hand.cursor();
    const { x, y } = groundHeading(stage, ball, { x: from.x - at.x, y: from.y - at.y });
    hand.aim({ x: x * power, y: y * power });
    showPull({ from, to: at, power });
  }

  function tap(press: Press): void {
    const at = stage.groundAt(press.at.x, press.at.y);
    const again =
      lastTap && press.time - lastTap.time < DOUBLE_TAP_MS && distance(lastTap.at, press.at) < GRAB_RADIUS;
    lastTap = again ? undefined : press;
    if (again) hand.ping(at);
    // Every drag is a putt just now, so this is how a finger puts the puck on a plate.
    else if (press.job === "putt") hand.point(at);
  }

  function down(event: PointerEvent): void {
    const at = spotOf(event);
    const press: Press = { job: "steer", from: at, at, dragged: false, time: event.timeStamp };
    hand.use(event.pointerType === "touch" ? "touch" : "mouse");
    camera.skipFlyover();
    hand.cancel();
    // The first finger of a new touch: any that are still listed were lost without a word.
    if (event.isPrimary) presses.clear();
    presses.set(event.pointerId, press);
    canvas.setPointerCapture(event.pointerId);
    hand.rest(true);

    if (presses.size > 1) for (const finger of presses.values()) finger.job = "pinch";
    else if (event.button !== 0) press.job = event.button === 2 ? "orbit" : "pan";
    else if (startsPutt(at)) press.job = "putt";
    else steer(event);
  }

  function move(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    // The button came up where the page could not see it.
    if (press && event.buttons === 0) drop(event);
    if (!press || event.buttons === 0) {
      if (event.pointerType !== "touch" && !hand.arrow()) steer(event);
      return;
    }
    const [before, at] = [press.at, spotOf(event)];
    press.at = at;
    press.dragged ||= distance(press.from, at) > TAP_SLIP;
    const other = [...presses.values()].find((finger) => finger !== press);

    // A second button comes as a move.
    if (press.job === "putt" && (event.buttons !== 1 || !hand.mayPutt())) {
      press.job = "spent";
      hand.cancel();
    } else if (press.job === "putt") pull(press);
    else if (press.job === "steer" || (press.job === "spent" && event.pointerType !== "touch")) steer(event);
    else if (press.job === "pinch" && other && presses.size === 2) pinch(camera, other.at, before, at);
    else if (press.job === "pan") camera.pan(at.x - before.x, at.y - before.y);
    else if (press.job === "orbit") {
      camera.turn((before.x - at.x) * RADIANS_PER_PIXEL);
      camera.tilt((at.y - before.y) * RADIANS_PER_PIXEL);
    }
  }

  function up(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const { job, dragged } = press;
    if (job === "putt" && dragged) {
      if (distance(press.at, spotOf(event)) > 1) pull({ ...press, at: spotOf(event) });
      hand.release();
    } else if (!dragged && (job === "putt" || job === "steer")) tap(press);
    drop(event);
  }

  /** Only `up` putts. Every other end of a press calls it off. */
  function drop({ pointerId }: PointerEvent): void {
    if (presses.get(pointerId)?.job === "putt") hand.cancel();
    presses.delete(pointerId);
    hand.rest(presses.size > 0);
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
    if (!hand.arrow()) camera.zoom(ZOOM_PER_NOTCH ** -notches);
  }

  hand.watchArrow(() => {
    if (hand.arrow()) return;
    for (const press of presses.values()) if (press.job === "putt") press.job = "spent";
    showPull(undefined);
  });
  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", drop, { signal });
  canvas.addEventListener("lostpointercapture", drop, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => showPull(undefined));
}
