import { type Errors, observeContested, pooled } from "./contested.ts";
import { OPEN_GREEN } from "./greens.ts";
import { type OwnTouches, observeOwnTouches } from "./own-touches.ts";
import { type Scenario, simulate } from "./simulation.ts";

export interface Touches {
  own: OwnTouches;
  contested: Errors;
}

/** Plays each scenario on the open green, and takes both measures from the same play. */
export function playTouches(scenarios: Omit<Scenario, "course">[]): Touches {
  const played = scenarios.map((scenario): Touches => {
    const [own, contested] = [observeOwnTouches(), observeContested()];
    const truth = simulate({ ...scenario, course: OPEN_GREEN }, (view) => {
      own.onView(view);
      contested.onView(view);
    });
    return { own: own.result(truth), contested: contested.result(truth) };
  });
  return {
    own: {
      strokes: played.reduce((sum, { own }) => sum + own.strokes, 0),
      shown: played.flatMap(({ own }) => own.shown),
      applied: played.flatMap(({ own }) => own.applied),
    },
    contested: pooled(played.map(({ contested }) => contested)),
  };
}
