import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { rectangle } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { angle, handle, span } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const BOOSTS = {
  tools: {
    boost: { group: "obstacles", icon: "M5 6l6 6-6 6M13 6l6 6-6 6", create: (at) => ({ at, degrees: 0 }) },
  },
  name: ({ index }) => `${words.names.boost} ${index + 1}`,
  figures: ({ data }) => [rectangle(toVec(data.at), data.degrees, data.length, data.width)],
  handles(held) {
    const { data } = held.part;
    const at = toVec(data.at);
    return [
      handle(held, "knob", offset(at, data.degrees, data.length / 2), (to) => ({
        degrees: angle(at, to),
        length: 2 * span(at, to),
      })),
      handle(held, "knob", offset(at, data.degrees + 90, data.width / 2), (to) => ({
        width: 2 * span(at, to),
      })),
    ];
  },
} satisfies EditorKind<"boosts">;
