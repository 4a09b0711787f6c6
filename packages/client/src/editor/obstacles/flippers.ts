import { toVec } from "@oneball/shared/geometry/shapes";
import { tipOf } from "@oneball/shared/obstacles/flippers";
import { words } from "../../text/editor.ts";
import { arrow, line } from "../parts/figures.ts";
import { angle, handle, span } from "../parts/handles.ts";
import { wiresTo } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";
import { Links } from "./links.tsx";

export const FLIPPERS = {
  tools: {
    flipper: {
      group: "machines",
      icon: "M4 17a2 2 0 1 0 .1 0M6 19h14M20 14c0-4-3-8-8-9M15 3l-3 2 2 3",
      create: (at) => ({ at, degrees: 0, plates: [] }),
    },
  },
  name: ({ index }) => `${words.names.flipper} ${index + 1}`,
  figures: ({ data }) => [
    line(tipOf(data, 0), toVec(data.at), tipOf(data, 1)),
    arrow(tipOf(data, 0), tipOf(data, 1)),
  ],
  handles(held) {
    const { data } = held.part;
    const pivot = toVec(data.at);
    return [
      handle(held, "knob", tipOf(data, 0), (to) => ({ degrees: angle(pivot, to), length: span(pivot, to) })),
      handle(held, "knob", tipOf(data, 1), (to) => {
        const turn = angle(pivot, to) - data.degrees;
        return { swingDegrees: turn - 360 * Math.round(turn / 360) };
      }),
    ];
  },
  wires: wiresTo,
  Fields: Links,
} satisfies EditorKind<"flippers">;
