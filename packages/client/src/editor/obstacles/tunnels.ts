import { toVec } from "@oneball/shared/geometry/shapes";
import { TUNNEL_RADIUS } from "@oneball/shared/obstacles/tunnels";
import { arrow, ring } from "../parts/figures.ts";
import { beside, offset } from "../parts/geometry.ts";
import { endHandles, pointer } from "../parts/handles.ts";
import type { EditorKind } from "./kind.ts";

export const TUNNELS = {
  tools: {
    tunnel: {
      group: "obstacles",
      icon: "M3 20v-7a9 9 0 0 1 18 0v7M8 20v-6a4 4 0 0 1 8 0v6",
      create: (from) => ({ from, to: beside(from, 40), degrees: 0 }),
    },
  },
  figures({ data }) {
    const [from, to] = [toVec(data.from), toVec(data.to)];
    return [
      ring(from, TUNNEL_RADIUS + 2),
      ring(to, TUNNEL_RADIUS + 2),
      arrow(to, offset(to, data.degrees, 16)),
    ];
  },
  handles: ({ data }) => [...endHandles(data), pointer("degrees", toVec(data.to), data.degrees, 16)],
  wires: ({ data }) => [[toVec(data.from), toVec(data.to)]],
} satisfies EditorKind<"tunnels">;
