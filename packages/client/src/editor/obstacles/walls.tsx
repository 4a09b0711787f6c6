import { words } from "../../text/editor.ts";
import { Check } from "../parts/fields.tsx";
import { lineFigures } from "../parts/figures.ts";
import { lineHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

/** Walls are drawn with the line tools. */
export const WALLS = {
  tools: {},
  name: ({ index, data }) => `${words.names[data.closed ? "block" : "wall"]} ${index + 1}`,
  figures: lineFigures,
  handles: lineHandles,
  Fields: ({ part: { data }, set }) => (
    <Check label={words.solid} checked={data.closed} onChange={() => set({ closed: !data.closed })} />
  ),
} satisfies EditorKind<"walls">;
