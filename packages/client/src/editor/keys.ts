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
import { partsOf } from "./model/parts.ts";
import { type Desk, holeOn, redo, select, takeTool, undo } from "./model/state.ts";

type Update = (desk: Desk) => Desk;

/** It carries parts between holes and between courses, in this tab. */
let clipboard: Copied | undefined;

function copy(desk: Desk): Desk {
  if (desk.selection.length > 0) clipboard = copySelected(desk);
  return desk;
}

const WITH_CONTROL: Record<string, Update> = {
  z: undo,
  y: redo,
  d: duplicate,
  c: copy,
  x: (desk) => removeSelected(copy(desk)),
  v: afterLine((desk) => (clipboard ? paste(desk, clipboard) : desk)),
  a: afterLine((desk) => select(takeTool(desk, "select"), partsOf(holeOn(desk)))),
};

const erase: Update = (desk) => (desk.sketch.length > 0 ? undo(desk) : removeFocused(desk));
const PLAIN: Record<string, Update> = {
  Escape: (desk) => (desk.tool === "select" ? select(desk, []) : dropLine(desk)),
  Delete: erase,
  Backspace: erase,
};

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What a key does to the desk. A field keeps the keys that it has a use for. */
export function updateFor(
  { key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent,
  desk: Desk,
): Update | undefined {
  const inField = (selector: string): boolean => target instanceof Element && !!target.closest(selector);
  if (inField("dialog, input:not([type=range], [type=checkbox])")) return undefined;
  if (ctrlKey || metaKey) return shiftKey && /^z$/i.test(key) ? redo : WITH_CONTROL[key.toLowerCase()];
  if (key === "Enter" && desk.sketch.length > 0) return (desk) => finishLine(desk);

  const [x, y] = ARROWS[key] ?? [];
  if (x === undefined || y === undefined) return PLAIN[key];
  const centimetres = shiftKey ? 10 : 1;
  return inField("input, select")
    ? undefined
    : (desk) => nudge(desk, { x: x * centimetres, y: y * centimetres });
}
