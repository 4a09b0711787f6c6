import type { Hole } from "@oneball/shared/course/format";
import { toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { ring } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { rim, type Spot } from "../parts/handles.ts";
import { freePlateId, wiredPartAt, withLinkToggled } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";

export const PLATES = {
  tools: {
    plate: {
      group: "obstacles",
      icon: "M3 20h18M6 20v-4h12v4M12 3v8M9 8l3 3 3-3",
      create: (at, { plates }) => ({ id: freePlateId(plates.map(({ id }) => id)), at }),
    },
  },
  name: ({ data }) => `${words.names.plate} ${data.id}`,
  figures: ({ data }) => [ring(toVec(data.at), data.radius)],
  handles({ data }, pixel) {
    const link = ({ at, reach }: Spot, hole: Hole): Hole => {
      const wired = wiredPartAt(hole, at, reach);
      return wired ? withLinkToggled(hole, wired, data.id) : hole;
    };
    return [
      rim(data),
      { look: "wire", at: offset(toVec(data.at), -90, data.radius + 14 * pixel), drag: link },
    ];
  },
} satisfies EditorKind<"plates">;
