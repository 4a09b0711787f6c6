// What the buttons and the keys do.

import type { Hole } from "@oneball/shared/course/format";
import type { Corner } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { canLoseCorner, isShaped, withCorners } from "../parts/corners.ts";
import { copiesFor, without } from "../parts/links.ts";
import { isRemovable, type Part } from "../parts/parts.ts";
import {
  addParts,
  type EditorState,
  editCourse,
  editHole,
  editParts,
  holeOn,
  select,
  selectedParts,
  showHole,
  takeTool,
} from "./state.ts";
import { drawn, isLineTool } from "./tools.ts";
import { moved } from "./transform.ts";

/** Centimetres, so that a copy shows beside its original. */
const COPY_OFFSET = { x: 10, y: 10 };

/** Parts, and the hole that their links point into. */
export interface Copied {
  parts: Part[];
  source: Hole;
}

export function copySelected(state: EditorState): Copied {
  return { parts: selectedParts(state), source: holeOn(state) };
}

export function paste(state: EditorState, { parts, source }: Copied): EditorState {
  const hole = holeOn(state);
  const next = addParts(state, moved(copiesFor(hole, parts, source), COPY_OFFSET));
  const leftOutCube = hole.cube && parts.some(({ field }) => field === "cube");
  return leftOutCube ? { ...next, refusal: next.refusal ?? "secondCube" } : next;
}

export function duplicate(state: EditorState): EditorState {
  return paste(state, copySelected(state));
}

export function removeSelected(state: EditorState): EditorState {
  if (!state.selection.some(isRemovable)) return state;
  return select(editHole(state, without(holeOn(state), state.selection)), []);
}

/** The corner in focus if there is one, and otherwise all that is selected. */
export function removeFocused(state: EditorState): EditorState {
  const [part] = selectedParts(state);
  if (state.focus?.on !== "corner" || !part || !isShaped(part) || !canLoseCorner(part))
    return removeSelected(state);
  return { ...editParts(state, [withCorners(part, state.focus.index)]), focus: undefined };
}

export function nudge(state: EditorState, by: Vec): EditorState {
  return editParts(state, moved(selectedParts(state), by), "nudge");
}

export function canFinish({ tool, sketch }: EditorState): boolean {
  return sketch.length >= (tool === "wall" ? 2 : 3);
}

/** Turns a line into a part. `closed` joins a wall's ends: everything else is always closed. */
export function finishLine(
  state: EditorState,
  corners: Corner[] = state.sketch,
  closed = false,
): EditorState {
  if (!isLineTool(state.tool) || !canFinish({ ...state, sketch: corners })) return state;
  return addParts(state, [drawn(holeOn(state), state.tool, corners, closed)]);
}

/** Whatever else is done while a line is being drawn finishes the line first, or waits if it is past a limit. */
export function afterLine(update: (state: EditorState) => EditorState): (state: EditorState) => EditorState {
  return (state) => {
    const finished = finishLine(state);
    return canFinish(finished) ? finished : update(finished);
  };
}

/** Puts the tool down without its line. Undo brings the line back, finished. */
export function dropLine(state: EditorState): EditorState {
  const finished = finishLine(state);
  const dropped = finished.course === state.course ? state : select(editCourse(finished, state.course), []);
  return takeTool(dropped, "select");
}

export function hasRoomForHole({ course }: EditorState): boolean {
  return course.holes.length < COURSE_LIMITS.holes;
}

export function addHole(state: EditorState, hole: Hole): EditorState {
  if (!hasRoomForHole(state)) return state;
  const next = showHole(
    editCourse(state, { holes: state.course.holes.toSpliced(state.hole + 1, 0, hole) }),
    state.hole + 1,
  );
  return select(next, [{ field: "outline", index: 0 }]);
}

export function removeHole(state: EditorState): EditorState {
  const holes = state.course.holes.toSpliced(state.hole, 1);
  return holes.length === 0
    ? state
    : showHole(editCourse(state, { holes }), Math.min(state.hole, holes.length - 1));
}

export function moveHole(state: EditorState, by: 1 | -1): EditorState {
  const { holes } = state.course;
  const other = holes[state.hole + by];
  if (!other) return state;
  const swapped = holes.with(state.hole, other).with(state.hole + by, holeOn(state));
  return { ...editCourse(state, { holes: swapped }), hole: state.hole + by };
}
