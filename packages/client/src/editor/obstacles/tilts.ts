import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const TILTS = {
  tools: {
    tilt: {
      group: "machines",
      icon: "M3 10l18 6M12 13l-4 8h8zM8 4a2.5 2.5 0 1 0 .1 0",
      create: (at) => ({ at, plates: [] }),
    },
  },
  figures: ({ data }) => [rectangle(data)],
  handles: rectangleHandles,
} satisfies EditorKind<"tilts">;
