// What a press on the board does, with each tool. Every move is worked out afresh from the state as it was
// at the press, so a whole drag is one step to undo.

import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import { boxOf, type Corner, inPolygon, toVec } from "@oneball/shared/geometry/shapes";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { kindOf, type PlacingTool } from "../obstacles/table.ts";
import { boxCorners, circleCorners, smoothCorners, toCorner, toPoint } from "../parts/geometry.ts";
import type { Handle, Spot } from "../parts/handles.ts";
import { isWired } from "../parts/links.ts";
import { type Part, samePlace, withParts } from "../parts/parts.ts";
import { finishLine } from "./commands.ts";
import { partsWithin, pick } from "./picking.ts";
import {
  addParts,
  type EditorState,
  editHole,
  editParts,
  holeOn,
  onlySelected,
  select,
  selectedParts,
} from "./state.ts";
import { isPlacingTool, placed, withLooseEndsLinked } from "./tools.ts";
import { moved, pointsOf } from "./transform.ts";

export interface Press extends Spot {
  /** The centimetres that one pixel covers. */
  pixel: number;
  /** Shift is held, which adds to the selection. */
  adding: boolean;
  /** A finger on bare ground moves the view, where a mouse draws a box to select with. */
  finger: boolean;
  snap(at: Vec): Vec;
}

/** A state, and a line to show over it for as long as the press lasts. */
export interface Outcome {
  state: EditorState;
  guide?: Corner[];
}

export interface Gesture {
  /** The press ended where it began. */
  tap(): EditorState;
  /** Without it, dragging moves the view. */
  drag?(to: Spot): Outcome;
  /** Without it, the last drag stands. */
  drop?(to: Spot): EditorState;
}

/** The radius of what a tap paints, in centimetres. */
const DAB = 15;
/** How closely a line drawn by hand is followed, in pixels. */
const FREEHAND_PIXELS = 4;

const loop = (corners: Corner[]): Corner[] => [...corners, ...corners.slice(0, 1)];

export function handlesOn(state: EditorState, pixel: number): Handle[] {
  const part = onlySelected(state);
  return (part && kindOf(part).handles?.(part, pixel, holeOn(state))) ?? [];
}

export function handleUnder(state: EditorState, { at, reach, pixel }: Press): Handle | undefined {
  const nearest = handlesOn(state, pixel)
    .filter((handle) => distance(handle.at, at) <= reach)
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))[0];
  // A small part must stay movable, however near its middle its handles are.
  const { data } = onlySelected(state) ?? {};
  return nearest && data && "at" in data && distance(toVec(data.at), at) < distance(nearest.at, at)
    ? undefined
    : nearest;
}

/** The hole as it is once a handle of the selected part has been dragged there. */
function holeAfter(state: EditorState, handle: Handle, to: Spot): Hole {
  return handle.drag(to, holeOn(state), onlySelected(state) as Part);
}

function dragHandle(state: EditorState, handle: Handle, press: Press): Gesture {
  const focused = { ...state, focus: handle.focus };
  const dragged = (to: Spot): EditorState => editHole(focused, holeAfter(state, handle, to));
  return {
    tap: () => (handle.look === "add" ? dragged({ ...press, snapped: handle.at }) : focused),
    drag: (to) => ({
      state: dragged(to),
      guide: handle.look === "wire" ? [toCorner(handle.at), toCorner(to.at)] : undefined,
    }),
  };
}

function dragPart(state: EditorState, part: Part, press: Press): Gesture {
  const others = state.selection.filter((place) => !samePlace(place, part));
  const wasSelected = others.length < state.selection.length;
  const held = select(state, wasSelected || press.adding ? [...others, part] : [part]);
  const [anchor = press.at] = pointsOf([part]);
  return {
    tap: () =>
      press.adding && wasSelected ? select(state, others) : press.adding ? held : select(state, [part]),
    drag({ at, snaps }) {
      const free = { x: anchor.x + at.x - press.at.x, y: anchor.y + at.y - press.at.y };
      const { x, y } = snaps ? press.snap(free) : free;
      return { state: editParts(held, moved(selectedParts(held), { x: x - anchor.x, y: y - anchor.y })) };
    },
  };
}

function sweepGround(state: EditorState, press: Press): Gesture {
  const hole = holeOn(state);
  const kept = press.adding ? state.selection : [];
  const onGreen = inPolygon(layoutOf(hole).outline, press.at.x, press.at.y);
  const tap = (): EditorState =>
    select(state, onGreen && !press.adding ? [{ field: "outline", index: 0 }] : kept);
  if (press.finger) return { tap };
  return {
    tap,
    drag({ at }) {
      const caught = partsWithin(hole, boxOf([press.at, at])).filter(
        (part) => !kept.some((place) => samePlace(place, part)),
      );
      return { state: select(state, [...kept, ...caught]), guide: loop(boxCorners(press.at, at)) };
    },
  };
}

function place(state: EditorState, tool: PlacingTool, press: Press): Gesture {
  if (tool === "cube" && holeOn(state).cube) return { tap: () => ({ ...state, refusal: "secondCube" }) };
  const part = placed(holeOn(state), tool, toPoint(press.snapped));
  const hole = withParts(holeOn(state), [part]);
  const linked = tool === "plate" || isWired(part) ? withLooseEndsLinked(hole) : hole;
  const next = addParts(state, [part], linked);
  if (next.refusal) return { tap: () => next };

  const [handle] = handlesOn(next, press.pixel);
  const dragged = (to: Spot): EditorState =>
    handle
      ? addParts(state, [part], holeAfter(next, handle, to))
      : addParts(state, [placed(holeOn(state), tool, toPoint(to.snapped))]);
  return { tap: () => next, drag: (to) => ({ state: dragged(to) }) };
}

/** A press on the first corner closes the line, and one on the last ends it, as a double click does. */
function addCorner(state: EditorState, { at, snapped, reach }: Spot): EditorState {
  const isOn = (corner?: Corner): boolean =>
    !!corner && Math.min(distance(toVec(corner), at), distance(toVec(corner), snapped)) < reach;
  if (isOn(state.sketch.at(-1))) return finishLine(state);
  if (state.sketch.length > 2 && isOn(state.sketch[0])) return finishLine(state, state.sketch, true);
  return { ...state, sketch: [...state.sketch, toCorner(snapped)], undoneCorners: [] };
}

function drawCorners(state: EditorState, press: Press): Gesture {
  const isFirst = state.sketch.length === 0;
  const begun = isFirst ? addCorner(state, press) : state;
  return {
    tap: () => addCorner(state, press),
    drag: (to) => ({ state: begun, guide: [begun.sketch.at(-1) as Corner, toCorner(to.snapped)] }),
    drop: (to) =>
      isFirst && state.tool === "wall" ? finishLine(addCorner(begun, to)) : addCorner(begun, to),
  };
}

function drawShape(state: EditorState, press: Press): Gesture {
  const { snapped: start } = press;
  const closed = state.pen !== "freehand" || state.tool !== "wall";
  const trail = [press.at];
  const shapeTo = ({ at, snapped }: Spot): Corner[] => {
    if (state.pen === "box")
      return start.x === snapped.x || start.y === snapped.y ? [] : boxCorners(start, snapped);
    if (state.pen === "circle")
      return circleCorners(start, Math.max(2, Math.round(distance(start, snapped))));
    trail.push(at);
    return smoothCorners(trail, FREEHAND_PIXELS * press.pixel, closed);
  };
  const dab =
    state.pen === "box"
      ? boxCorners({ x: start.x - DAB, y: start.y - DAB }, { x: start.x + DAB, y: start.y + DAB })
      : circleCorners(start, DAB);
  return {
    tap: () => (state.tool === "outline" ? state : finishLine(state, dab, true)),
    drag: (to) => ({ state, guide: closed ? loop(shapeTo(to)) : shapeTo(to) }),
    drop: (to) => finishLine(state, shapeTo(to), closed),
  };
}

export function beginGesture(pressed: EditorState, press: Press): Gesture {
  const state = { ...pressed, refusal: undefined };
  if (isPlacingTool(state.tool)) return place(state, state.tool, press);
  if (state.tool !== "select")
    return state.pen === "corners" ? drawCorners(state, press) : drawShape(state, press);

  const handle = handleUnder(state, press);
  if (handle) return dragHandle(state, handle, press);
  const part = pick(holeOn(state), press.at, press.reach);
  return part ? dragPart(state, part, press) : sweepGround(state, press);
}
