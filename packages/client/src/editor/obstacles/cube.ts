import { type Point, toVec } from "@oneball/shared/geometry/shapes";
import { cubeCorners } from "@oneball/shared/obstacles/cube";
import { polygon } from "../parts/figures.ts";
import { beside, boxCorners, toPoint } from "../parts/geometry.ts";
import { handle, pointer } from "../parts/handles.ts";
import { startOf } from "../parts/orbits.ts";
import type { EditorKind } from "./kind.ts";

export const CUBE = {
  tools: {
    cube: {
      group: "obstacles",
      icon: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
      create: (at) => ({ at, zone: [beside(at, -30, -25), beside(at, 30, 25)] }),
    },
  },
  figures: ({ data }, hole) => [
    polygon(cubeCorners(startOf(hole).cube, data.size)),
    polygon(boxCorners(toVec(data.zone[0]), toVec(data.zone[1])).map(toVec)),
  ],
  handles: ({ data: { at, zone, yawDegrees, size } }) => [
    ...[1, 0].map((index) =>
      handle("corner", toVec(zone[index] as Point), (to) => ({
        zone: zone.with(index, toPoint(to.snapped)),
      })),
    ),
    pointer("yawDegrees", toVec(at), yawDegrees, size),
  ],
} satisfies EditorKind<"cube">;
