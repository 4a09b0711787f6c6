// A loop-the-loop. The ball is led along a track: in through a funnel, round an upright circle, and out.
import { type Level, levelAt, STEP } from "../geometry/levels.ts";
import { type Point, rectangleAt, segment } from "../geometry/shapes.ts";
import { advanceBall, type Ball } from "../motion/ball.ts";
import { clamp, cosTurns, direction, length, sinTurns, TURN, type Vec } from "../motion/exact.ts";
import { endFlight } from "../motion/flight.ts";
import type { Formats, PartOf } from "./formats.ts";
import { type Obstacle, WALL_RADIUS } from "./obstacle.ts";
import { wallAlong } from "./walls.ts";

const format = ({ parts, between, point, degrees, jumps }: Formats) =>
  parts(jumps, {
    at: point,
    degrees,
    speed: between(1, 2.8)
      .default(2.2)
      .describe("The least that gets round, in centimetres a tick. A full putt starts at 3."),
    width: between(16, 60).default(24),
  }).describe("Each is 40 long, lies along `degrees` between walls of its own, and works both ways.");

export type Loop = PartOf<typeof format>;

export const LOOP_LENGTH = 40;
/** Of the circle that the ball's centre goes round. */
export const LOOP_RADIUS = 11;
/** The track goes in this far to the left of the middle, and comes out as far to the right. */
export const LOOP_SHIFT = 4.5;
const CIRCLE = TURN * LOOP_RADIUS;
/** The share of its speed that the ball has on its way out. */
const KEEP = 0.8;
/** A slower ball is led in and out at this speed, so that none stops inside. */
const LEAST_SPEED = 0.4;
/** How high a ball gets that is just too slow, in radii. Any higher and it would have to fall off. */
const STALL_HEIGHT = 1.3;
/** The share of its energy that the climb takes from a ball that is just fast enough. */
const CLIMB_COST = 0.75;
/** For the solver's route, for each step inside. */
const TOLL = 5;

/** The ball's run through one loop. */
interface Run {
  /** 1 along the loop's `degrees`, -1 against them, and 0 while it is empty. */
  way: number;
  /** Where the ball was taken in, from the middle: ahead and to the right, as it was going. */
  ahead: number;
  right: number;
  /** Centimetres of track behind it. */
  gone: number;
  speed: number;
  /** What the steepest part takes from its speed in a tick. */
  gravity: number;
}

const EMPTY: Run = { way: 0, ahead: 0, right: 0, gone: 0, speed: 0, gravity: 0 };

function headingOf({ degrees }: Loop, way: number): Vec {
  const { x, y } = direction(degrees);
  return { x: x * way, y: y * way };
}

/** The point this far ahead of its middle and to the right, for a ball that goes this way. */
export function spotOn(loop: Loop, ahead: number, right: number, way = 1): Point {
  const { x, y } = headingOf(loop, way);
  return [loop.at[0] + x * ahead - y * right, loop.at[1] + y * ahead + x * right];
}

/** Where a point is from its middle, if it is inside. */
function placeIn(loop: Loop, { x, y }: Vec): { ahead: number; right: number } | undefined {
  const [dx, dy] = [x - loop.at[0], y - loop.at[1]];
  if (Math.abs(dx) + Math.abs(dy) > LOOP_LENGTH + loop.width) return undefined;
  const heading = direction(loop.degrees);
  const [ahead, right] = [dx * heading.x + dy * heading.y, dy * heading.x - dx * heading.y];
  return Math.abs(ahead) < LOOP_LENGTH / 2 && Math.abs(right) < loop.width / 2 ? { ahead, right } : undefined;
}

/** The run that a rolling ball begins, if it is inside and heads for the circle. */
function runFor(loop: Loop, ball: Ball): Run | undefined {
  const place = placeIn(loop, ball);
  if (!place) return undefined;
  const way = place.ahead < 0 ? 1 : -1;
  const heading = headingOf(loop, way);
  const speed = ball.vx * heading.x + ball.vy * heading.y;
  if (speed <= 0 || place.ahead === 0) return undefined;
  const energy = (loop.speed * loop.speed) / 2;
  return {
    way,
    ahead: place.ahead * way,
    right: place.right * way,
    gone: 0,
    speed: Math.max(LEAST_SPEED, speed),
    gravity: (energy * (speed < loop.speed ? 1 / STALL_HEIGHT : CLIMB_COST / 2)) / LOOP_RADIUS,
  };
}

/** One tick along the track. */
function runOn(loop: Loop, run: Run, ball: Ball, levels: Level[]): void {
  const wayIn = length(run.ahead, run.right + LOOP_SHIFT);
  const wayOut = length(LOOP_LENGTH / 2, LOOP_SHIFT);
  const turns = (): number => clamp((run.gone - wayIn) / CIRCLE, 0, 1);
  run.speed -= run.gravity * sinTurns(turns());
  run.gone += run.speed;

  const toCome = 1 - clamp(run.gone / wayIn, 0, 1);
  const out = clamp((run.gone - wayIn - CIRCLE) / wayOut, 0, 1);
  const ahead = run.ahead * toCome + LOOP_RADIUS * sinTurns(turns()) + (out * LOOP_LENGTH) / 2;
  const right = (run.right + LOOP_SHIFT) * toCome + LOOP_SHIFT * (2 * turns() - 1 - out);
  const leaves = run.gone <= 0 || out === 1;
  const heading = headingOf(loop, run.way * run.speed * (leaves ? KEEP : 1));
  [ball.vx, ball.vy] = [heading.x, heading.y];
  advanceBall(ball, 1);
  [ball.x, ball.y] = spotOn(loop, ahead, right, run.way);
  ball.z = levelAt(levels, ...loop.at) + LOOP_RADIUS * (1 - cosTurns(turns()));
  if (!leaves) return;
  Object.assign(run, EMPTY);
  ball.z = levelAt(levels, ball.x, ball.y);
  endFlight(ball);
}

/** Where the ball comes out. */
export function mouthsOf(loop: Loop): Point[] {
  return [-1, 1].map((way) => spotOn(loop, LOOP_LENGTH / 2, 0, way));
}

export const LOOPS = {
  format,
  // Two walls and a barrier.
  cost: { ticks: 1 / 8, bytes: 2130 },
  state: {
    name: "loopRuns",
    wire: [
      {
        way: "int8",
        ahead: "float64",
        right: "float64",
        gone: "float64",
        speed: "float64",
        gravity: "float64",
      },
    ],
    start: ({ loops }): Run[] => loops.map(() => ({ ...EMPTY })),
  },
  errors({ loops }, { add, whyNotAt, levelAt }) {
    for (const [index, loop] of loops.entries()) {
      for (const mouth of mouthsOf(loop)) {
        const uneven = Math.abs(levelAt(mouth) - levelAt(loop.at)) > STEP / 2;
        add(whyNotAt(mouth) ?? (uneven && "notLevel"), mouth, index);
      }
    }
  },
  layOut({ loops }, { solids, barriers, levels }) {
    for (const loop of loops) {
      const corners = rectangleAt(loop.at, direction(loop.degrees), LOOP_LENGTH, loop.width);
      const [a, b, c, d] = corners as [Vec, Vec, Vec, Vec];
      solids.push(wallAlong(segment(a, b)), wallAlong(segment(c, d)));
      // Only a ball that has flown in gets as far as this.
      const [[ax, ay], [bx, by]] = [spotOn(loop, 0, -loop.width / 2), spotOn(loop, 0, loop.width / 2)];
      barriers.push({ ax, ay, bx, by, radius: WALL_RADIUS, height: 2 * LOOP_RADIUS, isShut: () => true });
    }
    const isInside = (spot: Vec): boolean => loops.some((loop) => placeIn(loop, spot));
    return {
      // A hole can be given up with the ball on the track.
      step({ phase, loopRuns }) {
        if (phase !== "rolling") for (const run of loopRuns) if (run.way) Object.assign(run, EMPTY);
      },
      carry({ ball, loopRuns }) {
        const index = loopRuns.findIndex(({ way }) => way !== 0);
        const loop = loops[index];
        if (loop) runOn(loop, loopRuns[index] as Run, ball, levels);
        return !!loop;
      },
      afterTravel({ ball, loopRuns }, { report }) {
        for (const [index, loop] of loops.entries()) {
          const run = runFor(loop, ball);
          if (!run) continue;
          loopRuns[index] = run;
          ball.flying = true;
          report(run.speed < loop.speed ? "tooSlow" : "loop");
          return;
        }
      },
      obstructs: (_, spot) => isInside(spot),
      disturbs: isInside,
      toll: ({ ax, ay }) => (isInside({ x: ax, y: ay }) ? TOLL : 0),
    };
  },
} satisfies Obstacle<{ loops: Loop[] }, { loopRuns: Run[] }>;
