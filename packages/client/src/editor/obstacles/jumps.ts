import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const JUMPS = {
  tools: {
    jump: { group: "ground", icon: "M2 20h10v-6zM13 11c3-5 7-4 9 4", create: (at) => ({ at, degrees: 0 }) },
  },
  figures: ({ data }) => [rectangle(data)],
  handles: rectangleHandles,
} satisfies EditorKind<"jumps">;
