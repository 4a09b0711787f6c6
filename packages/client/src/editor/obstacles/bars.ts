import { toVec } from "@oneball/shared/geometry/shapes";
import { endsOf, sweepOf } from "@oneball/shared/obstacles/bars";
import { arrow, polygon } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles, tip } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const BARS = {
  tools: {
    bar: {
      group: "obstacles",
      icon: "M10 4h4v16h-4zM6 9l-3 3 3 3M18 9l3 3-3 3",
      create: (from) => ({ from, to: beside(from, 40), degrees: 90 }),
    },
  },
  outlined: true,
  figures: ({ data }) => [polygon(sweepOf(data)), arrow(toVec(data.from), toVec(data.to))],
  handles: ({ data }) => [...endHandles(data), tip(toVec(data.from), endsOf(data, 0)[1], 2)],
} satisfies EditorKind<"bars">;
