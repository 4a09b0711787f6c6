import { createLevel, levelAt, planeAt, VOID } from "../geometry/levels.ts";
import { boxOf, type Point, rectangleAt } from "../geometry/shapes.ts";
import { direction, length, type Vec } from "../motion/exact.ts";
import { FLIGHT_GRAVITY } from "../motion/flight.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";
import { pullDownhill } from "./slopes.ts";

const format = ({ parts, between, point, degrees, jumps }: Formats) =>
  parts(jumps, {
    at: point,
    degrees,
    length: between(10, 200).default(30),
    width: between(10, 400).default(30),
    rise: between(1, 40).default(8),
  }).describe(
    "Wedges that climb towards `degrees`. The ball flies off the lip, or rolls on to a terrace as high.",
  );

export type Jump = PartOf<typeof format>;

function cornersOf({ at, degrees, length, width }: Jump): Vec[] {
  return rectangleAt(at, direction(degrees), length, width);
}

/** The spot on its middle line that is this far from its foot. */
function alongJump({ at, degrees, length }: Jump, far: number): Point {
  const way = direction(degrees);
  return [at[0] + way.x * (far - length / 2), at[1] + way.y * (far - length / 2)];
}

export const JUMPS = {
  format,
  cost: { ticks: 1 / 8, bytes: 1200 },
  warnings({ jumps }, { add, whyNotAt }) {
    for (const [index, jump] of jumps.entries()) {
      const cause = whyNotAt(alongJump(jump, 0.5));
      add(cause === "offGreen" && "unreachable", jump.at, index);
    }
  },
  levels({ jumps }, levels) {
    const beneath = levels.filter(({ height }) => height !== VOID);
    for (const jump of jumps) {
      const way = direction(jump.degrees);
      const [slopeX, slopeY] = [(way.x * jump.rise) / jump.length, (way.y * jump.rise) / jump.length];
      const [x, y] = alongJump(jump, 0);
      const foot = levelAt(beneath, ...alongJump(jump, -0.5));
      levels.unshift(createLevel(cornersOf(jump), foot - slopeX * x - slopeY * y, slopeX, slopeY));
    }
  },
  layOut({ jumps }, { surfaces, levels }) {
    for (const points of jumps.map(cornersOf))
      surfaces.unshift({ kind: "green", points, box: boxOf(points) });
    return {
      push({ ball }, travel) {
        const { slopeX, slopeY } = planeAt(levels, ball.x, ball.y);
        if (slopeX === 0 && slopeY === 0) return;
        pullDownhill(ball, travel, slopeX, slopeY, FLIGHT_GRAVITY / length(1, length(slopeX, slopeY)));
      },
      disturbs({ x, y }) {
        const { slopeX, slopeY } = planeAt(levels, x, y);
        return slopeX !== 0 || slopeY !== 0;
      },
    };
  },
} satisfies Obstacle<{ jumps: Jump[] }>;
