import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { arrow, line, ring } from "../parts/figures.ts";
import { beside, degreesFrom, offset } from "../parts/geometry.ts";
import { end, rim } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const SLOPES = {
  tools: {
    hill: {
      group: "ground",
      icon: "M2 18c5 0 5-11 10-11s5 11 10 11",
      create: (at) => ({ kind: "hill", at, radius: 35, height: 3 }),
    },
    bowl: {
      group: "ground",
      icon: "M2 7c5 0 5 11 10 11s5-11 10-11",
      create: (at) => ({ kind: "hill", at, radius: 35, height: -3 }),
    },
    ramp: {
      group: "ground",
      icon: "M3 19h18V6z",
      create: (from) => ({ kind: "ramp", from, to: beside(from, 50), rise: 4 }),
    },
  },
  name: ({ index, data }) =>
    `${words.names[data.kind === "hill" && data.height < 0 ? "bowl" : data.kind]} ${index + 1}`,
  outlined: true,
  figures({ data }) {
    if (data.kind === "hill") return [ring(toVec(data.at), data.radius)];
    const [from, to] = [toVec(data.from), toVec(data.to)];
    const across = degreesFrom(from, to) + 90;
    return [
      arrow(from, to),
      ...[from, to].map((at) => line(offset(at, across, -25), offset(at, across, 25))),
    ];
  },
  handles(held) {
    const { data } = held.part;
    return data.kind === "hill"
      ? [rim(held, data.at, data.radius)]
      : [end(held, "to", data.to), end(held, "from", data.from)];
  },
} satisfies EditorKind<"slopes">;
