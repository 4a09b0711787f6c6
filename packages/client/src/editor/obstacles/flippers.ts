import { toVec } from "@oneball/shared/geometry/shapes";
import { tipOf } from "@oneball/shared/obstacles/flippers";
import { arrow, line } from "../parts/figures.ts";
import { angle, handle, tip } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const FLIPPERS = {
  tools: {
    flipper: {
      group: "machines",
      icon: "M4 17a2 2 0 1 0 .1 0M6 19h14M20 14c0-4-3-8-8-9M15 3l-3 2 2 3",
      create: (at) => ({ at, degrees: 0, plates: [] }),
    },
  },
  figures: ({ data }) => [
    line(tipOf(data, 0), toVec(data.at), tipOf(data, 1)),
    arrow(tipOf(data, 0), tipOf(data, 1)),
  ],
  handles({ data }) {
    const pivot = toVec(data.at);
    return [
      tip(pivot, tipOf(data, 0)),
      handle("knob", tipOf(data, 1), (to) => {
        const turn = angle(pivot, to) - data.degrees;
        return { swingDegrees: turn - 360 * Math.round(turn / 360) };
      }),
    ];
  },
} satisfies EditorKind<"flippers">;
