// What the buttons and the keys do.
import type { Corner, Hole } from "@oneball/shared/course/format";
import { COURSE_LIMITS } from "@oneball/shared/course/limits";
import type { Vec } from "@oneball/shared/motion/exact";
import { blankHole } from "./blank.ts";
import { canLoseCorner, isShaped, withCorners } from "./corners.ts";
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
} from "./desk.ts";
import { copiesFor, isRemovable, type Part, without } from "./parts.ts";
import { drawn, isLineTool } from "./tools.ts";
import { moved } from "./transform.ts";

/** Centimetres, so that a copy shows beside its original. */
const COPY_OFFSET = { x: 10, y: 10 };

export function paste(desk: Desk, parts: Part[]): Desk {
  return addParts(desk, moved(copiesFor(holeOn(desk), parts), COPY_OFFSET));
}

export function duplicate(desk: Desk): Desk {
  return paste(desk, selectedParts(desk));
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

/** A copy of another hole takes the place of a plain green that nobody has touched. */
export function startFrom(desk: Desk, hole: Hole): Desk {
  const shown = holeOn(desk);
  if (JSON.stringify(shown) !== JSON.stringify(blankHole(shown.name))) return addHole(desk, hole);
  return showHole(editHole(desk, hole), desk.hole);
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
