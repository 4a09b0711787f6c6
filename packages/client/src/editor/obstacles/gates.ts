import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { line } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";

import { Links } from "./links.tsx";

export const GATES = {
  tools: {
    gate: {
      group: "obstacles",
      icon: "M4 4v16M20 4v16M4 9h16M4 15h16M12 9v6",
      create: (from) => ({ from, to: beside(from, 0, 30), plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.gate} ${index + 1}`,
  figures: ({ data }) => [line(toVec(data.from), toVec(data.to))],
  handles: (held) => endHandles(held, held.part.data),
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"gates">;
