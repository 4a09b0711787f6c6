// What the buttons and the keys do.
import type { Corner, Hole } from "@oneball/shared/course/format";
import { COURSE_LIMITS } from "@oneball/shared/course/limits";
import type { Vec } from "@oneball/shared/motion/exact";
import { canLoseCorner, isShaped, withCorners } from "./corners.ts";
import { copiesFor, isRemovable, type Part, without } from "./parts.ts";
import {
  addParts,
  type Desk,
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

export function copySelected(desk: Desk): Copied {
  return { parts: selectedParts(desk), source: holeOn(desk) };
}

export function paste(desk: Desk, { parts, source }: Copied): Desk {
  const hole = holeOn(desk);
  const next = addParts(desk, moved(copiesFor(hole, parts, source), COPY_OFFSET));
  const leftOutCube = hole.cube && parts.some(({ kind }) => kind === "cube");
  return leftOutCube ? { ...next, refusal: next.refusal ?? "secondCube" } : next;
}

export function duplicate(desk: Desk): Desk {
  return paste(desk, copySelected(desk));
}

export function removeSelected(desk: Desk): Desk {
  if (!desk.selection.some(isRemovable)) return desk;
  return select(editHole(desk, without(holeOn(desk), desk.selection)), []);
}

/** The corner in focus if there is one, and otherwise all that is selected. */
export function removeFocused(desk: Desk): Desk {
  const [part] = selectedParts(desk);
  if (desk.focus?.on !== "corner" || !part || !isShaped(part) || !canLoseCorner(part))
    return removeSelected(desk);
  return { ...editParts(desk, [withCorners(part, desk.focus.index)]), focus: undefined };
}

export function nudge(desk: Desk, by: Vec): Desk {
  return editParts(desk, moved(selectedParts(desk), by), "nudge");
}

export function canFinish({ tool, sketch }: Desk): boolean {
  return sketch.length >= (tool === "wall" ? 2 : 3);
}

/** Turns a line into a part. `closed` joins a wall's ends: everything else is always closed. */
export function finishLine(desk: Desk, corners: Corner[] = desk.sketch, closed = false): Desk {
  if (!isLineTool(desk.tool) || !canFinish({ ...desk, sketch: corners })) return desk;
  return addParts(desk, [drawn(holeOn(desk), desk.tool, corners, closed)]);
}

/** Whatever else is done while a line is being drawn finishes the line first, or waits if it is past a limit. */
export function afterLine(update: (desk: Desk) => Desk): (desk: Desk) => Desk {
  return (desk) => {
    const finished = finishLine(desk);
    return canFinish(finished) ? finished : update(finished);
  };
}

/** Puts the tool down without its line. Undo brings the line back, finished. */
export function dropLine(desk: Desk): Desk {
  const finished = finishLine(desk);
  const dropped = finished.course === desk.course ? desk : select(editCourse(finished, desk.course), []);
  return takeTool(dropped, "select");
}

export function hasRoomForHole({ course }: Desk): boolean {
  return course.holes.length < COURSE_LIMITS.holes;
}

export function addHole(desk: Desk, hole: Hole): Desk {
  if (!hasRoomForHole(desk)) return desk;
  const next = showHole(
    editCourse(desk, { holes: desk.course.holes.toSpliced(desk.hole + 1, 0, hole) }),
    desk.hole + 1,
  );
  return select(next, [{ field: "outline", index: 0 }]);
}

export function removeHole(desk: Desk): Desk {
  const holes = desk.course.holes.toSpliced(desk.hole, 1);
  return holes.length === 0
    ? desk
    : showHole(editCourse(desk, { holes }), Math.min(desk.hole, holes.length - 1));
}

export function moveHole(desk: Desk, by: 1 | -1): Desk {
  const { holes } = desk.course;
  const other = holes[desk.hole + by];
  if (!other) return desk;
  const swapped = holes.with(desk.hole, other).with(desk.hole + by, holeOn(desk));
  return { ...editCourse(desk, { holes: swapped }), hole: desk.hole + by };
}
