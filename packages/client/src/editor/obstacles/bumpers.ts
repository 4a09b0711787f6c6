import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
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
  name: ({ index }) => `${words.names.bumper} ${index + 1}`,
  figures: ({ data }) => [ring(toVec(data.at), data.radius)],
  handles: (held) => [rim(held, held.part.data.at, held.part.data.radius)],
} satisfies EditorKind<"bumpers">;
