import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { spanOf } from "@oneball/shared/obstacles/drawbridges";
import { arrow, polygon } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles, side } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const DRAWBRIDGES = {
  tools: {
    drawbridge: {
      group: "machines",
      icon: "M2 18h4M22 18h-4V4M18 18L7 10M18 4L7 10M8 21l2-1 2 1 2-1 2 1",
      create: (from) => ({ from, to: beside(from, 50, 0), plates: [] }),
    },
  },
  figures({ data }) {
    const lane = spanOf(data);
    return [polygon(cornersOfLane(lane)), arrow(lane.start, pointIn(lane, lane.length))];
  },
  handles({ data }) {
    const lane = spanOf(data);
    const middle = lane.length / 2;
    return [...endHandles(data), side(pointIn(lane, middle), pointIn(lane, middle, data.width / 2))];
  },
} satisfies EditorKind<"drawbridges">;
