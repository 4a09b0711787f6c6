import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const BOOSTS = {
  tools: {
    boost: { group: "obstacles", icon: "M5 6l6 6-6 6M13 6l6 6-6 6", create: (at) => ({ at, degrees: 0 }) },
  },
  figures: ({ data }) => [rectangle(data)],
  handles: rectangleHandles,
} satisfies EditorKind<"boosts">;
