import { crosses, distanceTo, type Segment, segment, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { distance, type Vec } from "../motion/exact.ts";
import { checkLengths } from "./checks.ts";
import type { Formats, PartOf } from "./formats.ts";
import type { Barrier, Obstacle } from "./obstacle.ts";
import { type Starts, startsOf } from "./starts.ts";

const format = ({ parts, whole, point, features }: Formats) =>
  parts(features, {
    from: point,
    to: point,
    count: whole(1, 15).default(4),
    hits: whole(1, 3).default(1).describe("How many it takes to break one brick."),
  }).describe("Rows of `count` bricks. A brick that is broken stays so for the rest of the hole.");

export type BrickRow = PartOf<typeof format>;
type State = { brickHits: number[] };

/** Half a brick's thickness, in centimetres. */
export const BRICK_RADIUS = 2.5;
export const BRICK_HEIGHT = 4.5;
/** Centimetres a tick, square on. A softer hit only bounces. */
const CRACKING_SPEED = 0.5;
/** The share of its speed that the ball keeps as it breaks through. */
const BREAKING_KEEP = 0.75;
/** Centimetres of route for each hit that a row needs: more than a gentle hit bounces back. */
const HIT_TOLL = 60;

/** A row's state holds two bits for each brick. */
const oneHit = (brick: number): number => 1 << (2 * brick);

/** How many more hits this brick can take, given its row's state. At 0 it is broken. */
export function hitsLeft({ hits }: BrickRow, rowHits: number, brick: number): number {
  return hits - ((rowHits >> (2 * brick)) & 3);
}

/** The line down the middle of each brick, between the centres of its round ends. */
export function bricksIn({ from, to, count }: BrickRow): Segment[] {
  const inset = Math.min(0.5, (BRICK_RADIUS * count) / distance(toVec(from), toVec(to)));
  const at = (bricks: number): Vec => ({
    x: from[0] + ((to[0] - from[0]) * bricks) / count,
    y: from[1] + ((to[1] - from[1]) * bricks) / count,
  });
  return Array.from({ length: count }, (_, brick) => segment(at(brick + inset), at(brick + 1 - inset)));
}

/** Each brick, and a joint between each two that keeps the row's face flat while both stand. */
function barriersOf(row: BrickRow, index: number): Barrier<State>[] {
  const bricks = bricksIn(row);
  const left = ({ brickHits }: State, brick: number): number => hitsLeft(row, brickHits[index] ?? 0, brick);

  function barrier(line: Segment, first: number, last: number): Barrier<State> {
    const isGone = (world: State): boolean => left(world, first) === 0 || left(world, last) === 0;
    return {
      ...line,
      radius: BRICK_RADIUS,
      height: BRICK_HEIGHT,
      isGone,
      isShut: (world) => !isGone(world),
      givesWay(world, speed, { report }) {
        if (speed < CRACKING_SPEED) return false;
        const { ball } = world;
        const off = (brick: number): number => distanceTo(bricks[brick] as Segment, ball.x, ball.y);
        const brick = off(first) <= off(last) ? first : last;
        (world.brickHits[index] as number) += oneHit(brick);
        const breaks = left(world, brick) === 0;
        report(breaks ? "break" : "crack", speed);
        if (breaks) [ball.vx, ball.vy] = [ball.vx * BREAKING_KEEP, ball.vy * BREAKING_KEEP];
        return breaks;
      },
    };
  }

  return bricks.flatMap((line, brick) => {
    const next = bricks[brick + 1];
    const joint = next && barrier({ ax: line.bx, ay: line.by, bx: next.ax, by: next.ay }, brick, brick + 1);
    return [barrier(line, brick, brick), ...(joint ? [joint] : [])];
  });
}

/** A path that ends on the line and one that goes on from there count as one crossing. */
function goesThrough(path: Segment, line: Segment): boolean {
  const isLeft = (x: number, y: number): boolean =>
    (line.bx - line.ax) * (y - line.ay) > (line.by - line.ay) * (x - line.ax);
  return isLeft(path.ax, path.ay) !== isLeft(path.bx, path.by) && crosses(path, line);
}

export const BRICKS = {
  format,
  cost: { ticks: 0, bytes: 600 },
  // Two barriers for each brick, with their closures.
  extraCost({ bricks }) {
    const all = bricks.reduce((sum, { count }) => sum + count, 0);
    return { ticks: all / 8, bytes: all * 1860 };
  },
  state: { name: "brickHits", wire: ["uint32"], start: ({ bricks }): number[] => bricks.map(() => 0) },
  movingParts: ({ bricks }) => bricks.map(({ from, count }) => ({ count, at: from })),
  errors(hole, { add }) {
    for (const [index, row] of hole.bricks.entries()) {
      const line = segment(toVec(row.from), toVec(row.to));
      for (const start of startsOf(hole))
        add(distanceTo(line, ...start) < BRICK_RADIUS + BALL_RADIUS && "bricksOverStart", start, index);
    }
  },
  warnings: ({ bricks }, checker) => checkLengths(bricks, checker),
  layOut({ bricks }, { barriers }) {
    barriers.push(...bricks.flatMap(barriersOf));
    const lines = bricks.map(({ from, to }) => segment(toVec(from), toVec(to)));
    return {
      tollLeft(path, world) {
        let hits = 0;
        for (const [index, row] of bricks.entries()) {
          if (!goesThrough(path, lines[index] as Segment)) continue;
          const rowHits = world?.brickHits[index] ?? 0;
          hits += Math.min(...Array.from({ length: row.count }, (_, brick) => hitsLeft(row, rowHits, brick)));
        }
        return hits * HIT_TOLL;
      },
    };
  },
} satisfies Obstacle<Starts & { bricks: BrickRow[] }, State>;
