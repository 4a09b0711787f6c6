// Watches every tick for what must never happen. It measures against the walls themselves, and not through
// the grid that the rules use.

import { layoutOf, onCourse } from "@oneball/shared/course/layout";
import { planeAt } from "@oneball/shared/geometry/levels";
import { crosses, distanceTo, type Segment, segment } from "@oneball/shared/geometry/shapes";
import { overCup } from "@oneball/shared/match/cup";
import type { GameEvent } from "@oneball/shared/match/events";
import { isObstructed } from "@oneball/shared/match/relief";
import { STROKE_TICKS } from "@oneball/shared/match/rolling";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { holeOf, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS, MAX_SPEED } from "@oneball/shared/motion/ball";
import { direction, distance, length, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { boostAt } from "@oneball/shared/obstacles/boosts";
import { BRICK_RADIUS, bricksIn, hitsLeft } from "@oneball/shared/obstacles/bricks";
import { cupsOf } from "@oneball/shared/obstacles/extra-cups";
import { type Standing, WALL_HEIGHT } from "@oneball/shared/obstacles/obstacle";
import { type OneWay, postsOf } from "@oneball/shared/obstacles/one-ways";
import { elevationAt } from "@oneball/shared/obstacles/slopes";
import { surfaceAt } from "@oneball/shared/obstacles/surfaces";
import { createFlightReferee, isInLoop } from "./flight-referee.ts";
import { createGroundReferee } from "./ground-referee.ts";
import { createMachineReferee } from "./machine-referee.ts";

const ROUNDING = 1e-6;
/** The walls to watch are listed afresh when the ball has gone this many centimetres. */
const NEARBY = 15;

function goesBackThrough(path: Segment, oneWay: OneWay): boolean {
  const way = direction(oneWay.degrees);
  const ahead = (x: number, y: number): number => (x - oneWay.at[0]) * way.x + (y - oneWay.at[1]) * way.y;
  return (
    ahead(path.ax, path.ay) > ROUNDING &&
    ahead(path.bx, path.by) < 0 &&
    crosses(path, segment(...postsOf(oneWay)))
  );
}

/** Call the result after each step, with that step's events. It names the first fault. */
export function createReferee(world: World): (events: GameEvent[]) => string | undefined {
  const hole = holeOf(world);
  const layout = layoutOf(hole);
  const { ball } = world;
  const hasMovers = hole.orbiters.length + hole.bars.length + hole.flippers.length > 0 || !!hole.cube;
  const faultOfMachine = createMachineReferee(world);
  const faultOfGround = createGroundReferee(world);
  const faultOfFlight = createFlightReferee(world);
  let last = { ...ball };
  let lostInFlight = false;
  let lastPhase = world.phase;
  let listedAt = { x: Infinity, y: 0 };
  let nearby: Standing[] = [];

  const gap = (solid: Standing): number => distanceTo(solid, ball.x, ball.y) - solid.radius - BALL_RADIUS;
  const isAbove = (solid: Standing): boolean =>
    ball.z > (solid.height ?? WALL_HEIGHT) - BALL_RADIUS - ROUNDING;
  const isInside = (solid: Standing): boolean => gap(solid) < -ROUNDING && !(ball.flying && isAbove(solid));
  const bricks = hole.bricks.flatMap((row, index) =>
    bricksIn(row).map((line, brick) => ({
      capsule: { ...line, radius: BRICK_RADIUS },
      stands: () => hitsLeft(row, world.brickHits[index] ?? 0, brick) !== 0,
    })),
  );

  function faultOfTick(events: GameEvent[]): string | undefined {
    if (!Number.isFinite(ball.x + ball.y + ball.vx + ball.vy + ball.qx + ball.qy + ball.qz + ball.qw))
      return "not a number";
    if (distance(listedAt, ball) > NEARBY) {
      listedAt = { x: ball.x, y: ball.y };
      nearby = layout.solids.filter((solid) => gap(solid) <= NEARBY);
    }
    // A ball that is lost in flight stays where it was last seen, and a loop leads it over whatever is inside.
    lostInFlight = world.phase !== "aiming" && world.phase !== "rolling" && (lostInFlight || last.flying);
    if (lostInFlight || isInLoop(world)) return undefined;
    if (nearby.some(isInside)) return "inside a wall";
    if (bricks.some(({ capsule, stands }) => stands() && isInside(capsule))) return "inside a brick";
    if (lastPhase !== "rolling") return undefined;
    if (world.tick - world.phaseTick > STROKE_TICKS + (last.flying ? 4 : 1) * TICKS_PER_SECOND)
      return "an endless stroke";
    if (last.flying || ball.flying) return undefined;
    if (events.some(({ kind }) => kind === "tunnel")) return undefined;

    // A pinned ball rolls on to its last bounce, and is moved from there.
    const relief = events.findIndex(({ kind }) => kind === "relief");
    const path = segment(events[relief - 1] ?? last, ball);
    const backAtLie = ball.x === world.lieX && ball.y === world.lieY;
    const jumped = distance(last, ball) > MAX_SPEED + ROUNDING && !backAtLie;
    if (jumped && layout.solids.some((solid) => crosses(path, solid))) return "beyond a wall";
    const shut = layout.gates.filter((gate) => gate.isShut(world, last));
    if (!backAtLie && shut.some((gate) => crosses(path, gate))) return "beyond a shut gate";
    if (!backAtLie && hole.oneWays.some((oneWay) => goesBackThrough(path, oneWay)))
      return "back through a one-way wall";

    if (length(ball.vx, ball.vy) <= length(last.vx, last.vy) + ROUNDING) return undefined;
    const { slopeX, slopeY } = elevationAt(hole, last.x, last.y);
    const plane = planeAt(layout.levels, last.x, last.y);
    const driven =
      plane.slopeX !== 0 ||
      plane.slopeY !== 0 ||
      hasMovers ||
      layout.machines.some(({ covers }) => covers(last)) ||
      slopeX !== 0 ||
      slopeY !== 0 ||
      boostAt(hole, last.x, last.y);
    const struck = events.some(({ kind }) => kind === "touch" || kind === "bumper" || kind === "boost");
    return driven || struck ? undefined : "speed from a still wall";
  }

  function faultOfLie(): string | undefined {
    const moved = ball.x !== world.lieX || ball.y !== world.lieY;
    if (!onCourse(layout, ball.x, ball.y)) return "left off the course";
    if (surfaceAt(layout, ball.x, ball.y) === "water") return "left in the water";
    if (cupsOf(hole).some((cup) => overCup(cup, ball))) return "left over the cup";
    if (moved && isObstructed(world, hole, ball)) return "left in an obstacle";
    return world.strokes >= strokeLimit(world) ? "an endless hole" : undefined;
  }

  return (events) => {
    const stopped = world.phase === "aiming" && world.phaseTick === world.tick;
    const fault =
      faultOfFlight(events) ??
      faultOfTick(events) ??
      faultOfGround(events) ??
      faultOfMachine(events) ??
      (stopped ? faultOfLie() : undefined);
    last = { ...ball };
    lastPhase = world.phase;
    return fault;
  };
}
