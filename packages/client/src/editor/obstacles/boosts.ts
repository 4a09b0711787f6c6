import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const BOOSTS = {
  tools: {
    boost: { group: "obstacles", icon: "M5 6l6 6-6 6M13 6l6 6-6 6", create: (at) => ({ at, degrees: 0 }) },
  },
  name: ({ index }) => `${words.names.boost} ${index + 1}`,
  figures: ({ data }) => [rectangle(toVec(data.at), data.degrees, data.length, data.width)],
  handles: (held) => rectangleHandles(held, held.part.data),
} satisfies EditorKind<"boosts">;
