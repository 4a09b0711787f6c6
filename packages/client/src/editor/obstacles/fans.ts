import { cornersOfLane, pointIn } from "@oneball/shared/geometry/lanes";
import { windOf } from "@oneball/shared/obstacles/fans";
import { words } from "../../text/editor.ts";
import { arrow } from "../parts/figures.ts";
import { angle, handle, span } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";
import { Links } from "./links.tsx";

export const FANS = {
  tools: {
    fan: {
      group: "machines",
      icon: "M3 8h11a2.5 2.5 0 1 0-2.5-2.5M3 12h16a2.5 2.5 0 1 0-2.5-2.5M3 16h9a2.5 2.5 0 1 1-2.5 2.5",
      create: (at) => ({ at, degrees: 0, plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.fan} ${index + 1}`,
  figures({ data }) {
    const lane = windOf(data);
    return [{ points: cornersOfLane(lane), closed: true }, arrow(lane.start, pointIn(lane, lane.length / 2))];
  },
  handles(held) {
    const lane = windOf(held.part.data);
    const { start, length, width } = lane;
    return [
      handle(held, "knob", pointIn(lane, length), (to) => ({
        degrees: angle(start, to),
        length: span(start, to),
      })),
      handle(held, "knob", pointIn(lane, 0, width / 2), (to) => ({ width: 2 * span(start, to) })),
    ];
  },
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"fans">;
