import { toVec } from "@oneball/shared/geometry/shapes";
import { MAGNET_CORE } from "@oneball/shared/obstacles/magnets";
import { ring } from "../parts/figures.ts";
import { rim } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const MAGNETS = {
  tools: {
    magnet: {
      group: "machines",
      icon: "M5 4v9a7 7 0 0 0 14 0V4h-4v9a3 3 0 0 1-6 0V4zM5 8h4M15 8h4",
      create: (at) => ({ at, plates: [] }),
    },
  },
  figures: ({ data }) => [ring(toVec(data.at), data.radius), ring(toVec(data.at), MAGNET_CORE)],
  handles: ({ data }) => [rim(data)],
} satisfies EditorKind<"magnets">;
