// The editor's state, and the changes to it. All of it is immutable, so undoing is keeping the old course.

import { type Corner, type Course, type Hole, holeFormat } from "@oneball/shared/course/format";
import { excessOf } from "@oneball/shared/course/limit-errors";
import type { Problem } from "@oneball/shared/course/problems";
import { dequal } from "dequal/lite";
import type { Focus } from "./handles.ts";
import { type Part, type Place, partsAt, withParts } from "./parts.ts";
import { isLineTool, LINE_TOOLS, type Pen, type Tool } from "./tools.ts";

const UNDO_STEPS = 200;

interface Version {
  course: Course;
  /** The index of the hole on show. */
  hole: number;
  selection: Place[];
  /** Counts the holes that have been put on show. The board frames each one, but keeps still through edits. */
  showing: number;
}

export interface Desk extends Version {
  past: Version[];
  future: Version[];
  /** Edits in a row with the same name, such as the letters of a word, are undone as one. */
  lastEdit?: string;
  /** Why the last edit was not made. */
  refusal?: Problem["cause"] | "tooManyParts" | "offTheEdge" | "secondCube";
  focus?: Focus;
  tool: Tool;
  pen: Pen;
  snap: boolean;
  /** The corners of the line that is being drawn. */
  sketch: Corner[];
  /** Corners that Undo took off that line, with the next to redo last. */
  undoneCorners: Corner[];
}

/** What every panel is given. */
export interface DeskProps {
  desk: Desk;
  change(update: (desk: Desk) => Desk): void;
}

export function openDesk(course: Course, hole = 0): Desk {
  const selection: Place[] = [{ field: "outline", index: 0 }];
  return {
    course,
    hole,
    selection,
    showing: 0,
    past: [],
    future: [],
    tool: "select",
    pen: "corners",
    snap: true,
    sketch: [],
    undoneCorners: [],
  };
}

export function holeOn({ course, hole }: Version): Hole {
  return course.holes[hole] as Hole;
}

export function selectedParts(desk: Desk): Part[] {
  return partsAt(holeOn(desk), desk.selection);
}

const versionOf = ({ course, hole, selection, showing }: Version): Version => ({
  course,
  hole,
  selection,
  showing,
});
const AT_REST = { lastEdit: undefined, refusal: undefined, focus: undefined, sketch: [], undoneCorners: [] };

export function select(desk: Desk, places: Place[]): Desk {
  return { ...desk, ...AT_REST, selection: places.map(({ field, index }) => ({ field, index })) };
}

export function showHole(desk: Desk, hole: number): Desk {
  return { ...select(desk, []), hole, showing: desk.showing + 1 };
}

export function takeTool(desk: Desk, tool: Tool): Desk {
  const pen = isLineTool(tool) ? LINE_TOOLS[tool] : desk.pen;
  return { ...select(desk, tool === "select" ? desk.selection : []), tool, pen };
}

export function editCourse(desk: Desk, changes: Partial<Course>, name?: string): Desk {
  const past =
    name && name === desk.lastEdit ? desk.past : [...desk.past, versionOf(desk)].slice(-UNDO_STEPS);
  return {
    ...desk,
    course: { ...desk.course, ...changes },
    past,
    future: [],
    lastEdit: name,
    refusal: undefined,
  };
}

/** The next edit is a step of its own to undo, whatever its name. */
export function endEdit(desk: Desk): Desk {
  return desk.lastEdit ? { ...desk, lastEdit: undefined } : desk;
}

function refusalOf(hole: Hole, before: Hole): Desk["refusal"] {
  for (const [field, format] of Object.entries(holeFormat.shape)) {
    const value = hole[field as keyof Hole];
    if (value === before[field as keyof Hole]) continue;
    const [issue] = format.safeParse(value).error?.issues ?? [];
    if (issue) return "origin" in issue && issue.origin === "array" ? "tooManyParts" : "offTheEdge";
  }
  return excessOf(hole)?.cause;
}

/** An edit that would break the format or a limit is refused, so a draft can always be drawn and read back. */
export function editHole(desk: Desk, hole: Hole, name?: string): Desk {
  if (dequal(hole, holeOn(desk))) return { ...desk, refusal: undefined };
  const refusal = refusalOf(hole, holeOn(desk));
  if (refusal) return { ...desk, refusal };
  return editCourse(desk, { holes: desk.course.holes.with(desk.hole, hole) }, name);
}

export function editParts(desk: Desk, parts: Part[], name?: string): Desk {
  return parts.length === 0 ? desk : editHole(desk, withParts(holeOn(desk), parts), name);
}

/** Puts the parts in, and leaves them selected. */
export function addParts(desk: Desk, parts: Part[], hole = withParts(holeOn(desk), parts)): Desk {
  if (parts.length === 0) return desk;
  const next = editHole(desk, hole);
  return next.refusal ? next : { ...select(next, parts), tool: "select" };
}

/** Another tab's work comes in as one edit, so undoing brings back what was here. */
export function adoptCourse(desk: Desk, course: Course): Desk {
  const edited = editCourse(desk, course, "tab");
  return { ...showHole(edited, Math.min(desk.hole, course.holes.length - 1)), course, lastEdit: "tab" };
}

/** While a line is being drawn, this takes back its last corner. */
export function undo(desk: Desk): Desk {
  const corner = desk.sketch.at(-1);
  if (corner) {
    const undoneCorners = [...desk.undoneCorners, corner];
    return { ...desk, sketch: desk.sketch.slice(0, -1), undoneCorners, refusal: undefined };
  }
  const version = desk.past.at(-1);
  if (!version) return desk;
  return {
    ...desk,
    ...AT_REST,
    ...version,
    past: desk.past.slice(0, -1),
    future: [...desk.future, versionOf(desk)],
  };
}

export function canRedo({ undoneCorners, sketch, future }: Desk): boolean {
  return undoneCorners.length > 0 || (sketch.length === 0 && future.length > 0);
}

/** While a line is being drawn, this only puts its corners back. */
export function redo(desk: Desk): Desk {
  const corner = desk.undoneCorners.at(-1);
  if (corner)
    return { ...desk, sketch: [...desk.sketch, corner], undoneCorners: desk.undoneCorners.slice(0, -1) };
  const version = desk.future.at(-1);
  if (!version || !canRedo(desk)) return desk;
  const redone = {
    ...desk,
    ...AT_REST,
    ...version,
    past: [...desk.past, versionOf(desk)],
    future: desk.future.slice(0, -1),
  };
  // The undo may have been made from another hole, and a change must not happen out of sight.
  const changed = version.course.holes.findIndex((hole, index) => hole !== desk.course.holes[index]);
  const inSight = changed < 0 || holeOn(version) !== desk.course.holes[version.hole];
  return inSight ? redone : showHole(redone, changed);
}
