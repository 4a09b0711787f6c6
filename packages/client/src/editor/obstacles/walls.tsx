import { WALL_MATERIALS } from "@oneball/shared/obstacles/walls";
import { words } from "../../text/editor.ts";
import { Check } from "../../ui/check.tsx";
import { Choice } from "../parts/fields.tsx";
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
    <>
      <Check label={words.solid} checked={data.closed} onChange={() => set({ closed: !data.closed })} />
      <Choice
        label={words.material}
        value={data.material}
        options={[undefined, ...WALL_MATERIALS].map((material) => [
          material,
          words.materials[material ?? "plain"],
        ])}
        onChange={(material) => set({ material })}
      />
    </>
  ),
} satisfies EditorKind<"walls">;
