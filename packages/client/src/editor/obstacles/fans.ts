import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { windOf } from "@oneball/shared/obstacles/fans";
import { arrow, polygon } from "../parts/figures.ts";
import { side, tip } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const FANS = {
  tools: {
    fan: {
      group: "machines",
      icon: "M3 8h11a2.5 2.5 0 1 0-2.5-2.5M3 12h16a2.5 2.5 0 1 0-2.5-2.5M3 16h9a2.5 2.5 0 1 1-2.5 2.5",
      create: (at) => ({ at, degrees: 0, plates: [] }),
    },
  },
  figures({ data }) {
    const lane = windOf(data);
    return [polygon(cornersOfLane(lane)), arrow(lane.start, pointIn(lane, lane.length / 2))];
  },
  handles({ data }) {
    const lane = windOf(data);
    return [tip(lane.start, pointIn(lane, lane.length)), side(lane.start, pointIn(lane, 0, lane.width / 2))];
  },
} satisfies EditorKind<"fans">;
