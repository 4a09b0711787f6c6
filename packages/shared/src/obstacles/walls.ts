import { type Corner, flatten, type Segment, segmentsOf } from "../geometry/shapes.ts";
import { hasLength } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { type Obstacle, type Solid, WALL_RADIUS } from "./obstacle.ts";

const format = ({ z, list, shape, corners }: Formats) =>
  list(
    z.strictObject({
      points: shape,
      closed: z.boolean().default(false).describe("A closed wall is a solid block."),
    }),
    corners,
  );

export function wallAlong({ ax, ay, bx, by }: Segment): Solid {
  return { ax, ay, bx, by, radius: WALL_RADIUS, kind: "wall" };
}

export const WALLS = {
  format,
  // Walls share the outline's limits and costs, which go by the segment.
  cost: { ticks: 0, bytes: 0 },
  warnings({ walls }, { add }) {
    for (const [index, { points }] of walls.entries())
      add(!hasLength(points) && "noLength", points[0] as Corner, index);
  },
  layOut({ walls }, { solids, blocks }) {
    for (const wall of walls) {
      const points = flatten(wall.points, wall.closed);
      for (const line of segmentsOf(points, wall.closed)) solids.push(wallAlong(line));
      if (wall.closed) blocks.push(points);
    }
    return {};
  },
} satisfies Obstacle<{ walls: PartOf<typeof format>[] }>;
