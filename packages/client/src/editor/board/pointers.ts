// From pointer events to gestures and camera moves. One pointer edits; two fingers, the wheel and the other
// mouse buttons move the view.
import { type Corner, toVec } from "@oneball/shared/geometry/shapes";
import { clamp, distance, type Vec } from "@oneball/shared/motion/exact";
import { dequal } from "dequal/lite";
import type { Stage } from "../../scene/stage-types.ts";
import { beginGesture, type Gesture, type Press } from "../model/gestures.ts";
import { type EditorProps, type EditorState, holeOn } from "../model/state.ts";
import { lensOf, snapTo } from "./lens.ts";

/** Pixels: how near counts as on something, and how far a press may wander and still be a tap. */
const MOUSE = { reach: 9, wander: 4 };
const FINGER = { reach: 20, wander: 10 };
const ZOOM_PER_WHEEL_PIXEL = 0.0015;

export interface Pointing {
  /** Where the pointer is, while nothing is pressed. */
  hover?: Press;
  guide?: Corner[];
}

interface Hold {
  before: EditorState;
  start: Vec;
  /** Without one, the press moves the view. */
  gesture?: Gesture;
  dragged?: boolean;
}

function zoomAbout(stage: Stage, screen: Vec, factor: number): void {
  const ground = stage.groundAt(screen.x, screen.y);
  stage.camera.zoom(factor);
  const drifted = stage.screenAt(ground);
  stage.camera.pan(screen.x - drifted.x, screen.y - drifted.y);
}

/** Returns the function that stops listening. */
export function followPointers(
  board: HTMLElement,
  stage: Stage,
  current: () => EditorProps,
  point: (pointing: Pointing) => void,
): () => void {
  const pointers = new Map<number, Vec>();
  let hold: Hold | undefined;
  const screenOf = ({ clientX, clientY }: MouseEvent): Vec => ({ x: clientX, y: clientY });
  const toleranceOf = (event: PointerEvent): typeof MOUSE => (event.pointerType === "touch" ? FINGER : MOUSE);

  function pressOf(event: PointerEvent): Press {
    const state = hold?.before ?? current().state;
    const { pixel } = lensOf(stage, board);
    const at = stage.groundAt(event.clientX, event.clientY);
    const snaps = state.snap !== event.altKey;
    const { outline, walls } = holeOn(state);
    const corners = snaps ? [outline, ...walls.map(({ points }) => points)].flat().map(toVec) : [];
    const snap = (spot: Vec): Vec => (snaps ? snapTo(corners, pixel, spot) : spot);
    const [finger, reach] = [event.pointerType === "touch", toleranceOf(event).reach * pixel];
    return { at, snapped: snap(at), snap, snaps, pixel, reach, adding: event.shiftKey, finger };
  }

  /** A drag that goes past a limit stays where it last was within it. */
  function show(state: EditorState): void {
    current().change((now) => {
      if (state.refusal) return { ...now, refusal: state.refusal };
      // Many moves snap to where the last one did, and a new course would be built and drawn afresh.
      return dequal(state.course, now.course) ? { ...state, course: now.course } : state;
    });
  }

  function abandon(): void {
    const { before, gesture, dragged } = hold ?? {};
    if (before && gesture?.drag && dragged) current().change(() => before);
    if (hold) hold.gesture = undefined;
    point({});
  }

  function down(event: PointerEvent): void {
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, screenOf(event));
    if (pointers.size > 1) abandon();
    else {
      const { state } = current();
      hold = { before: state, start: screenOf(event) };
      if (event.button === 0) hold.gesture = beginGesture(state, pressOf(event));
    }
  }

  function moveView(id: number, from: Vec, to: Vec): void {
    const [, other] = [...pointers].find(([each]) => each !== id) ?? [];
    if (!other) stage.camera.pan(to.x - from.x, to.y - from.y);
    // The ground under the finger that is still stays under it.
    else if (distance(from, other) > 0 && distance(to, other) > 0) {
      const middle = { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 };
      zoomAbout(stage, middle, distance(to, other) / distance(from, other));
      stage.camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
    }
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), screenOf(event)];
    if (!hold || !from) return void (hold || point({ hover: pressOf(event) }));
    pointers.set(event.pointerId, to);
    hold.dragged ||= distance(hold.start, to) > toleranceOf(event).wander;
    if (!hold.dragged) return;
    if (!hold.gesture?.drag) return void moveView(event.pointerId, from, to);
    const { state, guide } = hold.gesture.drag(pressOf(event));
    show(state);
    point({ guide });
  }

  function up(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0) return;
    if (event.type === "pointercancel") abandon();
    const outcome = hold?.dragged ? hold.gesture?.drop?.(pressOf(event)) : hold?.gesture?.tap();
    if (outcome) show(outcome);
    hold = undefined;
    point({});
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
    const pixels = clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -200, 200);
    zoomAbout(stage, screenOf(event), Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL));
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  board.addEventListener("pointerdown", down, options);
  board.addEventListener("pointermove", move, options);
  board.addEventListener("pointerup", up, options);
  board.addEventListener("pointercancel", up, options);
  board.addEventListener("pointerleave", () => point({}), options);
  board.addEventListener("wheel", wheel, options);
  board.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => listening.abort();
}
