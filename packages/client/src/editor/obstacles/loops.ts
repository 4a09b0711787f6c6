import { toVec } from "@oneball/shared/geometry/shapes";
import { LOOP_LENGTH } from "@oneball/shared/obstacles/loops";
import { rectangle } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { pointer, side } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const LOOPS = {
  tools: {
    loop: {
      group: "obstacles",
      icon: "M2 19h10a7 7 0 0 0 0-14a7 7 0 0 0 0 14h10",
      create: (at) => ({ at, degrees: 0 }),
    },
  },
  figures: ({ data }) => [rectangle({ ...data, length: LOOP_LENGTH })],
  handles({ data: { at, degrees, width } }) {
    const centre = toVec(at);
    return [
      pointer("degrees", centre, degrees, LOOP_LENGTH / 2),
      side(centre, offset(centre, degrees + 90, width / 2)),
    ];
  },
} satisfies EditorKind<"loops">;
