import {
  afterLine,
  type Copied,
  copySelected,
  dropLine,
  duplicate,
  finishLine,
  nudge,
  paste,
  removeFocused,
  removeSelected,
} from "./model/commands.ts";
import { type EditorState, holeOn, redo, select, takeTool, undo } from "./model/state.ts";
import { partsOf } from "./parts/parts.ts";

type Update = (state: EditorState) => EditorState;

/** It carries parts between holes and between courses, in this tab. */
let clipboard: Copied | undefined;

function copy(state: EditorState): EditorState {
  if (state.selection.length > 0) clipboard = copySelected(state);
  return state;
}

const WITH_CONTROL: Record<string, Update> = {
  z: undo,
  y: redo,
  d: duplicate,
  c: copy,
  x: (state) => removeSelected(copy(state)),
  v: afterLine((state) => (clipboard ? paste(state, clipboard) : state)),
  a: afterLine((state) => select(takeTool(state, "select"), partsOf(holeOn(state)))),
};

const erase: Update = (state) => (state.sketch.length > 0 ? undo(state) : removeFocused(state));
const PLAIN: Record<string, Update> = {
  Escape: (state) => (state.tool === "select" ? select(state, []) : dropLine(state)),
  Delete: erase,
  Backspace: erase,
};

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a key does to the editor. A field keeps the keys that it has a use for. */
export function updateFor(
  { key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent,
  state: EditorState,
): Update | undefined {
  const inField = (selector: string): boolean => target instanceof Element && !!target.closest(selector);
  if (inField("dialog, input:not([type=range], [type=checkbox])")) return undefined;
  if (ctrlKey || metaKey) return shiftKey && /^z$/i.test(key) ? redo : WITH_CONTROL[key.toLowerCase()];
  if (key === "Enter" && state.sketch.length > 0) return (state) => finishLine(state);

  const [x, y] = ARROWS[key] ?? [];
  if (x === undefined || y === undefined) return PLAIN[key];
  const centimetres = shiftKey ? 10 : 1;
  return inField("input, select")
    ? undefined
    : (state) => nudge(state, { x: x * centimetres, y: y * centimetres });
}
