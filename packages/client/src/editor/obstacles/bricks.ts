import { toVec } from "@oneball/shared/geometry/shapes";
import { distance } from "@oneball/shared/motion/exact";
import { line } from "../parts/figures.ts";
import { beside, toPoint } from "../parts/geometry.ts";
import { handle } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

/** Centimetres. A row that is dragged longer gains bricks of about this length. */
const BRICK_LENGTH = 15;

export const BRICKS = {
  tools: {
    bricks: {
      group: "obstacles",
      icon: "M3 13h8v6H3zM13 13h8v6h-8zM8 5h8v6H8z",
      create: (from) => ({ from, to: beside(from, 0, 3 * BRICK_LENGTH), count: 3 }),
    },
  },
  figures: ({ data }) => [line(toVec(data.from), toVec(data.to))],
  handles({ data }) {
    const end = (name: "from" | "to", other: "from" | "to") =>
      handle("corner", toVec(data[name]), ({ snapped }) => ({
        [name]: toPoint(snapped),
        count: distance(snapped, toVec(data[other])) / BRICK_LENGTH,
      }));
    return [end("to", "from"), end("from", "to")];
  },
} satisfies EditorKind<"bricks">;
