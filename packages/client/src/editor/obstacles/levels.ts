import { words } from "../../text/editor.ts";
import { lineFigures } from "../parts/figures.ts";
import { lineHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

/** Both are drawn with the line tools. */
const DRAWN = { tools: {}, figures: lineFigures, handles: lineHandles };

export const TERRACES = {
  ...DRAWN,
  name: ({ index }) => `${words.names.terrace} ${index + 1}`,
} satisfies EditorKind<"terraces">;

export const GAPS = {
  ...DRAWN,
  name: ({ index }) => `${words.names.gap} ${index + 1}`,
} satisfies EditorKind<"gaps">;
