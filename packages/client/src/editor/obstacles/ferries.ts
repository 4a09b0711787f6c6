import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { cableOf, deckAt } from "@oneball/shared/obstacles/ferries";
import { words } from "../../text/editor.ts";
import { arrow } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles, handle, span } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";
import { Links } from "./links.tsx";

export const FERRIES = {
  tools: {
    ferry: {
      group: "machines",
      icon: "M4 13h16l-2 4H6zM12 7a3 3 0 1 0 .1 0M3 21l3-1 3 1 3-1 3 1 3-1 3 1",
      create: (from) => ({ from, to: beside(from, 60, 0), plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.ferry} ${index + 1}`,
  figures({ data }) {
    const cable = cableOf(data);
    return [
      ...[0, cable.length].map((along) => ({ points: cornersOfLane(deckAt(cable, along)), closed: true })),
      arrow(cable.start, pointIn(cable, cable.length)),
    ];
  },
  handles(held) {
    const { data } = held.part;
    const cable = cableOf(data);
    return [
      ...endHandles(held, data),
      handle(held, "knob", pointIn(cable, 0, data.size / 2), (to) => ({ size: 2 * span(cable.start, to) })),
    ];
  },
  outlined: true,
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"ferries">;
