import { crosses, distanceTo, type Segment, segment } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { direction, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import { type Obstacle, WALL_RADIUS } from "./obstacle.ts";
import { wallAlong } from "./walls.ts";

const format = ({ parts, between, point, degrees, features }: Formats) =>
  parts(features, {
    at: point,
    degrees,
    width: between(10, 400).default(30).describe("From post to post."),
  }).describe("The ball goes through each heading for `degrees`, and bounces off it coming back.");

export type OneWay = PartOf<typeof format>;

/** A ball is in the wall when it is nearer than this. One that leans on the shut side is just further. */
const INSIDE = WALL_RADIUS + BALL_RADIUS - 0.01;

export function postsOf({ at: [x, y], degrees, width }: OneWay): [Vec, Vec] {
  const way = direction(degrees);
  const [acrossX, acrossY] = [(-way.y * width) / 2, (way.x * width) / 2];
  return [
    { x: x - acrossX, y: y - acrossY },
    { x: x + acrossX, y: y + acrossY },
  ];
}

export const ONE_WAYS = {
  format,
  // Two posts, a barrier and its closure.
  cost: { ticks: 1 / 16, bytes: 1530 },
  /** True while the ball is going through, which flattens the flap. */
  state: { name: "flaps", wire: ["boolean"], start: ({ oneWays }): boolean[] => oneWays.map(() => false) },
  warnings({ oneWays }, { add, isOnCourse }) {
    for (const [index, { at }] of oneWays.entries()) add(!isOnCourse(at) && "unreachable", at, index);
  },
  layOut({ oneWays }, { solids, barriers }) {
    const walls = oneWays.map((oneWay) => {
      const posts = postsOf(oneWay);
      const [line, way] = [segment(...posts), direction(oneWay.degrees)];
      // The posts are solid from every side, so the ball only ever meets the wall between them.
      for (const post of posts) solids.push(wallAlong(segment(post, post)));
      // Once its centre is past the line, there is no way back.
      const isShut = (_: unknown, { x, y }: Vec): boolean =>
        (x - line.ax) * way.x + (y - line.ay) * way.y > 0;
      barriers.push({ ...line, radius: WALL_RADIUS, isShut });
      return { line, way };
    });
    const goesBack = (path: Segment): boolean =>
      walls.some(
        ({ line, way }) =>
          (path.bx - path.ax) * way.x + (path.by - path.ay) * way.y < 0 && crosses(path, line),
      );

    return {
      step({ ball, phase, flaps }, { report }) {
        for (const [index, { line }] of walls.entries()) {
          const passing = phase === "rolling" && distanceTo(line, ball.x, ball.y) < INSIDE;
          if (passing && !flaps[index]) report("gate", 0);
          flaps[index] = passing;
        }
      },
      toll: (path) => (goesBack(path) ? Infinity : 0),
    };
  },
} satisfies Obstacle<{ oneWays: OneWay[] }, { flaps: boolean[] }>;
