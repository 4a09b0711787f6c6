import { rectangleAt, type Segment } from "../geometry/shapes.ts";
import { BARE, type Stretch, stretchesOver } from "../geometry/stretches.ts";
import { type Ball, capSpeed } from "../motion/ball.ts";
import { direction, type Vec } from "../motion/exact.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Obstacle } from "./obstacle.ts";

const format = ({ parts, between, point, degrees, features }: Formats) =>
  parts(features, {
    at: point,
    degrees,
    length: between(5, 200).default(30),
    width: between(5, 200).default(16),
    push: between(0.01, 0.5).default(0.15).describe("Centimetres a tick, added in each tick."),
  });

export type Boost = PartOf<typeof format>;
type Parts = { boosts: Boost[] };

export function boostAt(hole: Parts, x: number, y: number): Boost | undefined {
  for (const boost of hole.boosts) {
    const dx = x - boost.at[0];
    const dy = y - boost.at[1];
    if (Math.abs(dx) + Math.abs(dy) > boost.length + boost.width) continue;
    const along = direction(boost.degrees);
    const withinLength = Math.abs(dx * along.x + dy * along.y) <= boost.length / 2;
    if (withinLength && Math.abs(dx * along.y - dy * along.x) <= boost.width / 2) return boost;
  }
  return undefined;
}

function boostsAlong({ boosts }: Parts, path: Segment): readonly Stretch<{ boost: Boost }>[] {
  const { ax, ay, bx, by } = path;
  const size = Math.abs(bx - ax) + Math.abs(by - ay);
  let near: { boost: Boost; points: Vec[] }[] | undefined;
  for (const boost of boosts) {
    const { at, degrees, length, width } = boost;
    const [dx, dy] = [ax - at[0], ay - at[1]];
    if (Math.abs(dx) + Math.abs(dy) > length + width + size) continue;
    const { x, y } = direction(degrees);
    if (Math.abs(dx * x + dy * y) > length / 2 + size || Math.abs(dx * y - dy * x) > width / 2 + size)
      continue;
    near ??= [];
    near.push({ boost, points: rectangleAt(at, { x, y }, length, width) });
  }
  return near ? stretchesOver(near, path) : BARE;
}

function push(ball: Ball, boost: Boost, strength: number): void {
  const along = direction(boost.degrees);
  ball.vx += along.x * boost.push * strength;
  ball.vy += along.y * boost.push * strength;
}

export const BOOSTS = {
  format,
  cost: { ticks: 1 / 16, bytes: 0 },
  warnings({ boosts }, { add, isOnCourse }) {
    for (const [index, { at }] of boosts.entries()) add(!isOnCourse(at) && "unreachable", at, index);
  },
  layOut: (hole) => ({
    // The strip that the ball starts a tick on pushes it for the whole of that tick.
    push({ ball }, { vigour, report }) {
      const boost = boostAt(hole, ball.x, ball.y);
      if (!boost) return;
      if (boostAt(hole, ball.x - ball.vx, ball.y - ball.vy) !== boost) report("boost");
      push(ball, boost, vigour);
    },
    // One that it both entered and left within the tick, as at a corner, pushes it for that long.
    afterTravel({ ball }, { legs, vigour, report }) {
      const { ax, ay } = legs[0] ?? { ax: 0, ay: 0 };
      for (const leg of legs) {
        for (const { from, to, on } of boostsAlong(hole, leg)) {
          if (!on || on.boost === boostAt(hole, ax, ay) || on.boost === boostAt(hole, ball.x, ball.y))
            continue;
          report("boost");
          push(ball, on.boost, (to - from) * leg.ticks * vigour);
          capSpeed(ball);
        }
      }
    },
    disturbs: ({ x, y }) => !!boostAt(hole, x, y),
  }),
} satisfies Obstacle<Parts>;
