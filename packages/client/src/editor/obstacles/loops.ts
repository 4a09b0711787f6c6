import { toVec } from "@oneball/shared/geometry/shapes";
import { LOOP_LENGTH } from "@oneball/shared/obstacles/loops";
import { words } from "../../text/editor.ts";
import { rectangle } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { handle, pointer, span } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const LOOPS = {
  tools: {
    loop: {
      group: "obstacles",
      icon: "M2 19h10a7 7 0 0 0 0-14a7 7 0 0 0 0 14h10",
      create: (at) => ({ at, degrees: 0 }),
    },
  },
  name: ({ index }) => `${words.names.loop} ${index + 1}`,
  figures: ({ data }) => [rectangle(toVec(data.at), data.degrees, LOOP_LENGTH, data.width)],
  handles(held) {
    const { data } = held.part;
    const at = toVec(data.at);
    return [
      pointer(held, "degrees", at, data.degrees, LOOP_LENGTH / 2),
      handle(held, "knob", offset(at, data.degrees + 90, data.width / 2), (to) => ({
        width: 2 * span(at, to),
      })),
    ];
  },
} satisfies EditorKind<"loops">;
