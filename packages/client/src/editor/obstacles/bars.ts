import { toVec } from "@oneball/shared/geometry/shapes";
import { endsOf, sweepOf } from "@oneball/shared/obstacles/bars";
import { words } from "../../text/editor.ts";
import { arrow } from "../parts/figures.ts";
import { beside } from "../parts/geometry.ts";
import { angle, endHandles, handle, span } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const BARS = {
  tools: {
    bar: {
      group: "obstacles",
      icon: "M10 4h4v16h-4zM6 9l-3 3 3 3M18 9l3 3-3 3",
      create: (from) => ({ from, to: beside(from, 40), degrees: 90 }),
    },
  },
  name: ({ index }) => `${words.names.bar} ${index + 1}`,
  outlined: true,
  figures: ({ data }) => [{ points: sweepOf(data), closed: true }, arrow(toVec(data.from), toVec(data.to))],
  handles(held) {
    const { data } = held.part;
    const middle = toVec(data.from);
    return [
      ...endHandles(held, data),
      handle(held, "knob", endsOf(data, 0)[1], (to) => ({
        degrees: angle(middle, to),
        length: 2 * span(middle, to),
      })),
    ];
  },
} satisfies EditorKind<"bars">;
