import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { rectangle } from "../parts/figures.ts";
import { rectangleHandles } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";
import { Links } from "./links.tsx";

export const TILTS = {
  tools: {
    tilt: {
      group: "machines",
      icon: "M3 10l18 6M12 13l-4 8h8zM8 4a2.5 2.5 0 1 0 .1 0",
      create: (at) => ({ at, plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.tilt} ${index + 1}`,
  figures: ({ data }) => [rectangle(toVec(data.at), data.degrees, data.length, data.width)],
  handles: (held) => rectangleHandles(held, held.part.data),
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"tilts">;
