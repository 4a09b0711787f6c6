// A model of one person with one pointer, who places the puck, putts, and then moves the puck.
import { error, NOVICE_PLAYER, type Skill } from "../../packages/shared/src/bots/skill.ts";
import type { Forecast } from "../../packages/shared/src/bots/state.ts";
import { swingCursor } from "../../packages/shared/src/bots/swings.ts";
import { type Point, toVec } from "../../packages/shared/src/geometry/shapes.ts";
import type { Rng } from "../../packages/shared/src/match/rng.ts";
import { step } from "../../packages/shared/src/match/step.ts";
import { cloneWorld, type World } from "../../packages/shared/src/match/world.ts";
import { clamp, direction, distance, toGrid, type Vec } from "../../packages/shared/src/motion/exact.ts";
import { PATCH_TICKS } from "../../packages/shared/src/protocol/limits.ts";
import { READY_TICKS, type Solution } from "./stroke.ts";

/** From the putt to the pointer's first move. */
export const REACTION_TICKS = NOVICE_PLAYER.reactionTicks;
/** Centimetres a tick. On a small phone that is about two heights of the screen in a second. */
export const POINTER_SPEED = 6;
/** A swing needs this long from the pointer's first move, and goes on for a moment after the touch. */
export const SWING_TICKS = 21;
const FOLLOW_THROUGH_TICKS = 9;

/** The puck stands at a place for so many ticks, or meets the ball after so many and pushes it this way. */
export type Move = { ticks: number; at: Point } | { ticks: number; pushDegrees: number };

/** What the player means to do. Ticks count from the putt, and the puck is placed for its first move before it. */
export interface Plan {
  wait: number;
  degrees: number;
  power: number;
  start: Point;
  moves: Move[];
}

/** The path that the page draws ahead of the ball, once the puck has left any plate. */
function pathAhead(world: World, until: number): Forecast {
  const copy = cloneWorld({ ...world, players: [] });
  const path: Vec[] = [];
  for (; copy.tick <= until; step(copy, [])) path.push({ x: copy.ball.x, y: copy.ball.y });
  return { tick: world.tick, path, cost: 0 };
}

export interface ModelledPlayer {
  /** Its cursors are added as the stroke is played. */
  solution: Solution;
  move(world: World): void;
}

/** With a skill it makes that skill's errors. It finds the ball wherever a poor putt sends it, but keeps to its plan. */
export function modelPlayer(plan: Plan, slips?: { skill: Skill; rng: Rng }): ModelledPlayer {
  const off = (kind: Exclude<keyof Skill, "touches" | "defers">): number =>
    slips ? error(slips.rng, slips.skill[kind]) : 0;
  const puttTick = READY_TICKS + Math.max(0, Math.round(plan.wait + off("timingTicks")));
  const power = clamp(plan.power * (1 + off("power")), 0.05, 1);
  const solution: Solution = {
    putt: [puttTick, plan.degrees + off("aimDegrees"), power],
    cursors: [[PATCH_TICKS + 1, ...plan.start]],
  };
  let pointer = toVec(plan.start);
  let planned = puttTick;
  const moves = plan.moves.map((move) => {
    planned += move.ticks;
    const slip = { x: off("cursorCentimetres"), y: off("cursorCentimetres") };
    if ("at" in move) {
      const at = { x: move.at[0] + slip.x, y: move.at[1] + slip.y };
      return { until: planned + off("timingTicks"), cursor: (): Vec => at };
    }
    const touch = {
      tick: planned,
      push: direction(move.pushDegrees),
      slipDegrees: off("touchDegrees"),
      slip,
    };
    const until = planned + FOLLOW_THROUGH_TICKS;
    let path: Forecast | undefined;
    function cursor(world: World): Vec {
      path ??= pathAhead(world, until);
      return swingCursor(touch, path, world.tick);
    }
    return { until, cursor };
  });

  return {
    solution,
    move(world) {
      const { tick } = world;
      if (tick % PATCH_TICKS !== 0 || tick < puttTick + REACTION_TICKS) return;
      const wanted = moves.find(({ until }) => tick <= until)?.cursor(world) ?? pointer;
      const apart = distance(pointer, wanted);
      if (apart < 0.5) return;
      // A little under the limit, which rounding must not pass.
      const share = Math.min(1, (POINTER_SPEED * PATCH_TICKS - 0.5) / apart);
      const towards = (axis: "x" | "y"): number =>
        toGrid(pointer[axis] + (wanted[axis] - pointer[axis]) * share, 2);
      pointer = { x: towards("x"), y: towards("y") };
      solution.cursors.push([tick + 1, pointer.x, pointer.y]);
    },
  };
}
