import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";

const format = ({ parts, between, point, features }: Formats) =>
  parts(features, { at: point, radius: between(2, 40).default(6) });

/** Centimetres a tick. */
export const KICK = 0.7;

const HEIGHT = 5.5;

export const BUMPERS = {
  format,
  // A solid, and its entries in up to 64 cells of two grids.
  cost: { ticks: 0, bytes: 610 },
  warnings({ bumpers }, { add, isOnCourse }) {
    for (const [index, { at }] of bumpers.entries()) add(!isOnCourse(at) && "unreachable", at, index);
  },
  layOut({ bumpers }, { solids }) {
    for (const { at, radius } of bumpers) {
      const [x, y] = at;
      solids.push({ ax: x, ay: y, bx: x, by: y, radius, kind: "bumper", kick: KICK, height: HEIGHT });
    }
    return {};
  },
} satisfies Obstacle<{ bumpers: PartOf<typeof format>[] }>;
