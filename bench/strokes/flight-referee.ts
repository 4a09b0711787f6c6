// Watches the ball's height. It measures against the shapes of the levels, and not the cliffs made from them.
import { layoutOf } from "@oneball/shared/course/layout";
import { levelAt, STEP, VOID } from "@oneball/shared/geometry/levels";
import { crosses, segment } from "@oneball/shared/geometry/shapes";
import type { GameEvent } from "@oneball/shared/match/events";
import { holeOf, type World } from "@oneball/shared/match/world";
import { MAX_SPEED } from "@oneball/shared/motion/ball";
import { distance } from "@oneball/shared/motion/exact";
import { WALL_HEIGHT } from "@oneball/shared/obstacles/obstacle";

const ROUNDING = 1e-6;

export function isInLoop({ loopRuns }: World): boolean {
  return loopRuns.some(({ way }) => way !== 0);
}

/** Call the result after each step, with that step's events. It names the first fault. */
export function createFlightReferee(world: World): (events: GameEvent[]) => string | undefined {
  const hole = holeOf(world);
  const { levels, solids } = layoutOf(hole);
  const { ball } = world;
  const steepest = Math.max(0, ...hole.jumps.map(({ rise, length }) => rise / length));
  /** The most that the ground can rise under the ball in a tick: by a wedge, and by a step at each end of it. */
  const mostClimb = MAX_SPEED * steepest + 2 * STEP;
  let last = { ...ball };
  let wasInLoop = false;

  function faultOf(events: GameEvent[]): string | undefined {
    const ground = levelAt(levels, ball.x, ball.y);
    if (!Number.isFinite(ball.z + ball.vz)) return "not a number";
    if (world.phase === "aiming" && (ball.flying || isInLoop(world))) return "left in the air";
    if (world.phase !== "aiming" && world.phase !== "rolling") return undefined;
    if (!ball.flying && ground === VOID) return "standing on a gap";
    if (!ball.flying && Math.abs(ball.z - ground) > STEP / 2) return "off the ground";
    if (world.phase === "aiming" || events.some(({ kind }) => kind === "tunnel")) return undefined;
    if (wasInLoop) return distance(last, ball) > 1.01 * MAX_SPEED ? "off a loop's track" : undefined;
    if (ball.z < ground - ROUNDING) return "under the ground";
    if (ground - last.z > mostClimb) return "up a cliff";
    if (!last.flying && !ball.flying && last.z - ball.z > mostClimb) return "down a cliff without a flight";
    const path = segment(last, ball);
    const through =
      last.flying &&
      solids.some((solid) => last.z < (solid.height ?? WALL_HEIGHT) - ROUNDING && crosses(path, solid));
    return through ? "through a wall in the air" : undefined;
  }

  return (events) => {
    const fault = faultOf(events);
    last = { ...ball };
    wasInLoop = isInLoop(world);
    return fault;
  };
}
