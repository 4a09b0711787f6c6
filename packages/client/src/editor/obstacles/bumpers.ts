import { toVec } from "@oneball/shared/geometry/shapes";
import { ring } from "../parts/figures.ts";
import { rim } from "../parts/handles.ts";
import { ringPath } from "../parts/svg.ts";
import type { EditorKind } from "./kind.ts";

export const BUMPERS = {
  tools: {
    bumper: {
      group: "obstacles",
      icon: `${ringPath(12, 12, 8)}${ringPath(12, 12, 3)}`,
      create: (at) => ({ at }),
    },
  },
  figures: ({ data }) => [ring(toVec(data.at), data.radius)],
  handles: ({ data }) => [rim(data)],
} satisfies EditorKind<"bumpers">;
