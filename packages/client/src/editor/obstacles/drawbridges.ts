import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { spanOf } from "@oneball/shared/obstacles/drawbridges";
import { words } from "../../text/editor.ts";
import { arrow } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { endHandles, handle, span } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";
import { Links } from "./links.tsx";

export const DRAWBRIDGES = {
  tools: {
    drawbridge: {
      group: "machines",
      icon: "M2 18h4M22 18h-4V4M18 18L7 10M18 4L7 10M8 21l2-1 2 1 2-1 2 1",
      create: (from) => ({ from, to: beside(from, 50, 0), plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.drawbridge} ${index + 1}`,
  figures({ data }) {
    const lane = spanOf(data);
    return [{ points: cornersOfLane(lane), closed: true }, arrow(lane.start, pointIn(lane, lane.length))];
  },
  handles(held) {
    const { data } = held.part;
    const lane = spanOf(data);
    return [
      ...endHandles(held, data),
      handle(held, "knob", pointIn(lane, lane.length / 2, data.width / 2), (to) => ({
        width: 2 * span(pointIn(lane, lane.length / 2), to),
      })),
    ];
  },
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"drawbridges">;
