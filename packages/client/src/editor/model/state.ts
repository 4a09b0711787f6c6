// The editor's state, and the changes to it. All of it is immutable, so undoing is keeping the old course.

import { type Course, type Hole, holeFormat } from "@oneball/shared/course/format";
import { limitErrorsOf } from "@oneball/shared/course/limit-errors";
import type { Corner } from "@oneball/shared/geometry/shapes";
import type { Problem } from "@oneball/shared/obstacles/causes";
import { dequal } from "dequal/lite";
import type { Focus } from "../parts/handles.ts";
import { type Part, type Place, partsAt, withParts } from "../parts/parts.ts";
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

export interface EditorState extends Version {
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
export interface EditorProps {
  state: EditorState;
  change(update: (state: EditorState) => EditorState): void;
}

export function createEditorState(course: Course, hole = 0): EditorState {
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

export function selectedParts(state: EditorState): Part[] {
  return partsAt(holeOn(state), state.selection);
}

/** The selected part, unless there are several. */
export function onlySelected(state: EditorState): Part | undefined {
  return state.selection.length === 1 ? selectedParts(state)[0] : undefined;
}

const versionOf = ({ course, hole, selection, showing }: Version): Version => ({
  course,
  hole,
  selection,
  showing,
});
const AT_REST = { lastEdit: undefined, refusal: undefined, focus: undefined, sketch: [], undoneCorners: [] };

export function select(state: EditorState, places: Place[]): EditorState {
  return { ...state, ...AT_REST, selection: places.map(({ field, index }) => ({ field, index })) };
}

export function showHole(state: EditorState, hole: number): EditorState {
  return { ...select(state, []), hole, showing: state.showing + 1 };
}

export function takeTool(state: EditorState, tool: Tool): EditorState {
  const pen = isLineTool(tool) ? LINE_TOOLS[tool] : state.pen;
  return { ...select(state, tool === "select" ? state.selection : []), tool, pen };
}

export function editCourse(state: EditorState, changes: Partial<Course>, name?: string): EditorState {
  const past =
    name && name === state.lastEdit ? state.past : [...state.past, versionOf(state)].slice(-UNDO_STEPS);
  return {
    ...state,
    course: { ...state.course, ...changes },
    past,
    future: [],
    lastEdit: name,
    refusal: undefined,
  };
}

/** The next edit is a step of its own to undo, whatever its name. */
export function endEdit(state: EditorState): EditorState {
  return state.lastEdit ? { ...state, lastEdit: undefined } : state;
}

function refusalOf(hole: Hole, before: Hole): EditorState["refusal"] {
  for (const [field, format] of Object.entries(holeFormat.shape)) {
    const value = hole[field as keyof Hole];
    if (value === before[field as keyof Hole]) continue;
    const [issue] = format.safeParse(value).error?.issues ?? [];
    if (issue) return "origin" in issue && issue.origin === "array" ? "tooManyParts" : "offTheEdge";
  }
  return limitErrorsOf(hole)?.cause;
}

/** An edit that would break the format or a limit is refused, so a draft can always be drawn and read back. */
export function editHole(state: EditorState, hole: Hole, name?: string): EditorState {
  if (dequal(hole, holeOn(state))) return { ...state, refusal: undefined };
  const refusal = refusalOf(hole, holeOn(state));
  if (refusal) return { ...state, refusal };
  return editCourse(state, { holes: state.course.holes.with(state.hole, hole) }, name);
}

export function editParts(state: EditorState, parts: Part[], name?: string): EditorState {
  return parts.length === 0 ? state : editHole(state, withParts(holeOn(state), parts), name);
}

/** Puts the parts in, and leaves them selected. */
export function addParts(
  state: EditorState,
  parts: Part[],
  hole = withParts(holeOn(state), parts),
): EditorState {
  if (parts.length === 0) return state;
  const next = editHole(state, hole);
  return next.refusal ? next : { ...select(next, parts), tool: "select" };
}

/** Another tab's work comes in as one edit, so undoing brings back what was here. */
export function adoptCourse(state: EditorState, course: Course): EditorState {
  const edited = editCourse(state, course, "tab");
  return { ...showHole(edited, Math.min(state.hole, course.holes.length - 1)), course, lastEdit: "tab" };
}

/** While a line is being drawn, this takes back its last corner. */
export function undo(state: EditorState): EditorState {
  const corner = state.sketch.at(-1);
  if (corner) {
    const undoneCorners = [...state.undoneCorners, corner];
    return { ...state, sketch: state.sketch.slice(0, -1), undoneCorners, refusal: undefined };
  }
  const version = state.past.at(-1);
  if (!version) return state;
  return {
    ...state,
    ...AT_REST,
    ...version,
    past: state.past.slice(0, -1),
    future: [...state.future, versionOf(state)],
  };
}

export function canRedo({ undoneCorners, sketch, future }: EditorState): boolean {
  return undoneCorners.length > 0 || (sketch.length === 0 && future.length > 0);
}

/** While a line is being drawn, this only puts its corners back. */
export function redo(state: EditorState): EditorState {
  const corner = state.undoneCorners.at(-1);
  if (corner)
    return { ...state, sketch: [...state.sketch, corner], undoneCorners: state.undoneCorners.slice(0, -1) };
  const version = state.future.at(-1);
  if (!version || !canRedo(state)) return state;
  const redone = {
    ...state,
    ...AT_REST,
    ...version,
    past: [...state.past, versionOf(state)],
    future: state.future.slice(0, -1),
  };
  // The undo may have been made from another hole, and a change must not happen out of sight.
  const changed = version.course.holes.findIndex((hole, index) => hole !== state.course.holes[index]);
  const inSight = changed < 0 || holeOn(version) !== state.course.holes[version.hole];
  return inSight ? redone : showHole(redone, changed);
}
