import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const JUMPS = {
  tools: {
    jump: { group: "ground", icon: "M2 20h10v-6zM13 11c3-5 7-4 9 4", create: (at) => ({ at, degrees: 0 }) },
  },
  name: ({ index }) => `${words.names.jump} ${index + 1}`,
  figures: ({ data }) => [rectangle(toVec(data.at), data.degrees, data.length, data.width)],
  handles: (held) => rectangleHandles(held, held.part.data),
} satisfies EditorKind<"jumps">;
