import { toVec } from "@oneball/shared/geometry/shapes";
import { line } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const GATES = {
  tools: {
    gate: {
      group: "obstacles",
      icon: "M4 4v16M20 4v16M4 9h16M4 15h16M12 9v6",
      create: (from) => ({ from, to: beside(from, 0, 30), plates: [] }),
    },
  },
  figures: ({ data }) => [line(toVec(data.from), toVec(data.to))],
  handles: ({ data }) => endHandles(data),
} satisfies EditorKind<"gates">;
