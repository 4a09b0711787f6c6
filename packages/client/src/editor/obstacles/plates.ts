import type { Hole } from "@oneball/shared/course/format";
import { distanceTo, segment, toVec } from "@oneball/shared/geometry/shapes";
import { words } from "../../text/editor.ts";
import { ring } from "../parts/figures.ts";
import { offset } from "../parts/geometry.ts";
import { rim, type Spot } from "../parts/handles.ts";
import { freePlateId, withLinkToggled } from "../parts/links.ts";
import type { EditorKind } from "./kind.ts";

import { Links } from "./links.tsx";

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
  handles(held, pixel) {
    const {
      hole,
      part: { data },
    } = held;
    const link = ({ at, reach }: Spot): Hole => {
      const gate = hole.gates.findIndex(
        ({ from, to }) => distanceTo(segment(toVec(from), toVec(to)), at.x, at.y) < 2 * reach,
      );
      return gate < 0 ? hole : withLinkToggled(hole, gate, data.id);
    };
    return [
      rim(held, data.at, data.radius),
      { look: "wire", at: offset(toVec(data.at), -90, data.radius + 14 * pixel), drag: link },
    ];
  },
  Fields: Links,
} satisfies EditorKind<"plates">;
