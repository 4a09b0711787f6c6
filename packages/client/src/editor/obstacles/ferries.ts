import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { cableOf, deckAt } from "@oneball/shared/obstacles/ferries";
import { arrow, polygon } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles, side } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const FERRIES = {
  tools: {
    ferry: {
      group: "machines",
      icon: "M4 13h16l-2 4H6zM12 7a3 3 0 1 0 .1 0M3 21l3-1 3 1 3-1 3 1 3-1 3 1",
      create: (from) => ({ from, to: beside(from, 60, 0), plates: [] }),
    },
  },
  figures({ data }) {
    const cable = cableOf(data);
    return [
      ...[0, cable.length].map((along) => polygon(cornersOfLane(deckAt(cable, along)))),
      arrow(cable.start, pointIn(cable, cable.length)),
    ];
  },
  handles({ data }) {
    const cable = cableOf(data);
    return [...endHandles(data), side(cable.start, pointIn(cable, 0, data.size / 2), "size")];
  },
  outlined: true,
} satisfies EditorKind<"ferries">;
