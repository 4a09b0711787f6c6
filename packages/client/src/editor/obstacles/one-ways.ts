import { toVec } from "@oneball/shared/geometry/shapes";
import { postsOf } from "@oneball/shared/obstacles/one-ways";
import { words } from "../../text/editor.ts";
import { arrow, rectangle } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { handle, pointer, span } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

const ARROW_LENGTH = 18;

export const ONE_WAYS = {
  tools: {
    oneWay: {
      group: "obstacles",
      icon: "M12 3v5M12 16v5M3 12h17M16 8l4 4-4 4",
      create: (at) => ({ at, degrees: 0 }),
    },
  },
  name: ({ index }) => `${words.names.oneWay} ${index + 1}`,
  figures({ data: { at, degrees, width } }) {
    const centre = toVec(at);
    return [rectangle(centre, degrees, 5, width), arrow(centre, offset(centre, degrees, ARROW_LENGTH))];
  },
  handles(held) {
    const { data } = held.part;
    const centre = toVec(data.at);
    return [
      pointer(held, "degrees", centre, data.degrees, ARROW_LENGTH),
      ...postsOf(data).map((post) => handle(held, "knob", post, (to) => ({ width: 2 * span(centre, to) }))),
    ];
  },
} satisfies EditorKind<"oneWays">;
