// One person's first stroke on a hole, through `step`.
import { createAttempt } from "../../packages/shared/src/challenges/attempt.ts";
import type { Challenge } from "../../packages/shared/src/challenges/goals.ts";
import type { Hole } from "../../packages/shared/src/course/format.ts";
import { courseOf } from "../../packages/shared/src/course/write.ts";
import type { GameEvent } from "../../packages/shared/src/match/events.ts";
import type { Input } from "../../packages/shared/src/match/inputs.ts";
import { createWorld } from "../../packages/shared/src/match/round.ts";
import { step } from "../../packages/shared/src/match/step.ts";
import type { World } from "../../packages/shared/src/match/world.ts";
import { FULL_FORCE } from "../../packages/shared/src/motion/ball.ts";
import { direction } from "../../packages/shared/src/motion/exact.ts";

/** All that the player sends, by the tick of the hole. */
export interface Solution {
  putt: [tick: number, degrees: number, power: number];
  cursors: [tick: number, x: number, y: number][];
}

export function lonePlayerOn(hole: Hole): World {
  const world = createWorld({ course: courseOf("", "meadow", [hole]), courseId: "", mode: "turns" });
  step(world, [{ type: "join", seat: 0, bot: false }]);
  return world;
}

/** For the step that brings the world to this tick. */
export function inputsAt({ putt: [puttTick, degrees, power], cursors }: Solution, tick: number): Input[] {
  const inputs: Input[] = [];
  for (const [at, x, y] of cursors) if (at === tick) inputs.push({ type: "cursor", seat: 0, x, y });
  if (tick === puttTick)
    inputs.push({ type: "roll", seat: 0, ...direction(degrees), force: power * FULL_FORCE });
  return inputs;
}

/** `beforeStep` sees the world before each step, and may add cursors to the solution. */
export function meets(
  hole: Hole,
  challenge: Challenge,
  solution: Solution,
  beforeStep?: (world: World, lastEvents: GameEvent[]) => void,
): boolean {
  const world = lonePlayerOn(hole);
  const attempt = createAttempt(challenge);
  for (let events: GameEvent[] = []; ; ) {
    beforeStep?.(world, events);
    events = [];
    step(world, inputsAt(solution, world.tick + 1), events);
    if (world.tick < solution.putt[0]) continue;
    const { result } = attempt(world, events);
    if (result !== "open") return result === "met";
  }
}

/** Ticks to get ready in, and then to wait for a hole's moving parts. */
export const READY_TICKS = 30;
export const LONGEST_WAIT = 240;

export function hasMovingParts({ orbiters, bars }: Hole): boolean {
  return orbiters.length + bars.length > 0;
}

/** Putts with no puck, this many degrees apart, most of them at full power. */
export function barePutts(hole: Hole, degreesApart: number): Solution[] {
  const powers = [1, 0.85, 1, 0.7, 1, 0.5];
  return Array.from({ length: 360 / degreesApart }, (_, index) => {
    const wait = hasMovingParts(hole) ? (index * 37) % LONGEST_WAIT : 0;
    const power = powers[index % powers.length] as number;
    return { putt: [READY_TICKS + wait, index * degreesApart, power], cursors: [] };
  });
}
