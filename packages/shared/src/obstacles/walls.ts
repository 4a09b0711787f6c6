import { type Corner, flatten, type Segment, segmentsOf } from "../geometry/shapes.ts";
import { KICK } from "./bumpers.ts";
import { hasLength } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import { type Obstacle, type Solid, WALL_RADIUS } from "./obstacle.ts";

export const WALL_MATERIALS = ["sticky", "bouncy"] as const;
export type WallMaterial = (typeof WALL_MATERIALS)[number];

/** Such a wall is thicker than a rail, so that one laid along a rail is what the ball meets. */
export const PADDED_RADIUS = WALL_RADIUS + 0.5;

const MATERIALS: Record<WallMaterial | "plain", Pick<Solid, "radius" | "kind" | "kick">> = {
  plain: { radius: WALL_RADIUS, kind: "wall" },
  sticky: { radius: PADDED_RADIUS, kind: "sticky" },
  bouncy: { radius: PADDED_RADIUS, kind: "bumper", kick: KICK },
};

const format = ({ z, parts, between, shape, corners }: Formats) =>
  parts(corners, {
    points: shape,
    closed: z.boolean().default(false).describe("A closed wall is a solid block."),
    material: z
      .enum(WALL_MATERIALS)
      .optional()
      .describe("A sticky wall stops the ball dead, and a bouncy one kicks it as a bumper does."),
    height: between(3, 40)
      .optional()
      .describe("A flying ball passes over it above this. Left out, a rail's 3.2."),
  });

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
  layOut({ walls }, { solids, blocks, blockHeights }) {
    for (const wall of walls) {
      const points = flatten(wall.points, wall.closed);
      const { material, height } = wall;
      const { radius, kind, kick } = MATERIALS[material ?? "plain"];
      for (const line of segmentsOf(points, wall.closed)) {
        const { ax, ay, bx, by } = line;
        solids.push(material || height ? { ax, ay, bx, by, radius, kind, kick, height } : wallAlong(line));
      }
      if (wall.closed) blocks.push(points);
      if (wall.closed && height) blockHeights.set(points, height);
    }
    return {};
  },
} satisfies Obstacle<{ walls: PartOf<typeof format>[] }>;
