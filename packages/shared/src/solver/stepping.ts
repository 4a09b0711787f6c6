import type { Input } from "../match/inputs.ts";
import { step } from "../match/step.ts";
import { holeOf, type World } from "../match/world.ts";
import { PAUSE_STEPS, type Task, weightOf } from "./task.ts";

const NO_INPUTS: readonly Input[] = [];

/** Steps a world with no inputs for as long as this holds. */
export function* stepWhile(world: World, holds: () => boolean): Task {
  const weight = weightOf(holeOf(world));
  let spent = 0;
  while (holds()) {
    step(world, NO_INPUTS);
    spent += weight;
    if (spent < PAUSE_STEPS) continue;
    yield spent;
    spent = 0;
  }
  yield spent + 5 * weight;
}
