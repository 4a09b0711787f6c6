import { SURFACE_KINDS } from "@oneball/shared/obstacles/obstacle";
import { words } from "../../text/editor.ts";
import { Choice } from "../parts/fields.tsx";
import { lineFigures } from "../parts/figures.ts";
import { lineHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

/** Surfaces are drawn with the line tools. */
export const SURFACES = {
  tools: {},
  name: ({ index, data }) => `${words.names[data.kind]} ${index + 1}`,
  figures: lineFigures,
  handles: lineHandles,
  Fields: ({ part, set }) => (
    <Choice
      label={words.surface}
      value={part.data.kind}
      options={SURFACE_KINDS.map((kind) => [kind, words.names[kind]])}
      onChange={(kind) => set({ kind })}
    />
  ),
} satisfies EditorKind<"surfaces">;
