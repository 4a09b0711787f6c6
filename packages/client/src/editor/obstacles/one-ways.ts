import { toVec } from "@oneball/shared/geometry/shapes";
import { postsOf } from "@oneball/shared/obstacles/one-ways";
import { arrow, rectangle } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { pointer, side } from "../parts/handles.ts";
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
  figures({ data: { at, degrees, width } }) {
    const centre = toVec(at);
    return [
      rectangle({ at, degrees, length: 5, width }),
      arrow(centre, offset(centre, degrees, ARROW_LENGTH)),
    ];
  },
  handles({ data }) {
    const centre = toVec(data.at);
    return [
      pointer("degrees", centre, data.degrees, ARROW_LENGTH),
      ...postsOf(data).map((post) => side(centre, post)),
    ];
  },
} satisfies EditorKind<"oneWays">;
