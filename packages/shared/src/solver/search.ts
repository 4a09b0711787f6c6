import { toVec } from "../geometry/shapes.ts";
import { FULL_RUN } from "../motion/ball.ts";
import { clamp, distance, type Vec } from "../motion/exact.ts";
import { nearestCup } from "../obstacles/extra-cups.ts";
import { furtherOn, type Route } from "./route.ts";
import { type Putt, SUNK, type Trial, turned } from "./simulate.ts";
import type { Task } from "./task.ts";

/** How thoroughly to look for a putt. */
export interface Fan {
  /** Degrees between directions, and how many to try on each side of the route. */
  spacing: number;
  eachSide: number;
  powers: number[];
  /** How many of the best putts to refine, and how often to halve the steps in doing so. */
  refined: number;
  halvings: number;
}

const LEAST_POWER = 0.05;

/** The putt that would run this far past a place on a flat green. */
export function puttAt(from: Vec, to: Vec, past = 0): Putt {
  const far = distance(from, to);
  const power = clamp((far + past) / FULL_RUN, LEAST_POWER, 1);
  return far === 0 ? { x: 1, y: 0, power } : { x: (to.x - from.x) / far, y: (to.y - from.y) / far, power };
}

export function puttAtCup({ hole }: Route, ball: Vec): Putt {
  return puttAt(ball, toVec(nearestCup(hole, ball)), 20);
}

export function varied(putt: Putt, degrees: number, power: number): Putt {
  return { ...turned(putt, degrees), power: clamp(putt.power + power, LEAST_POWER, 1) };
}

export function byCostToGo(a: { cost: number }, b: { cost: number }): number {
  return a.cost - b.cost;
}

type Attempt<Result> = (putt: Putt) => Task<Result>;

function* refine<Result extends Trial>(attempt: Attempt<Result>, fan: Fan, rough: Result): Task<Result> {
  let best = rough;
  let [degrees, power] = [fan.spacing / 2, 0.12];
  for (let halving = 0; halving < fan.halvings; halving++, degrees /= 2, power /= 2) {
    for (const [turn, more] of [
      [degrees, 0],
      [-degrees, 0],
      [0, power],
      [0, -power],
    ] as const) {
      if (best.cost === SUNK) return best;
      if (more > 0 && best.putt.power === 1) continue;
      const outcome = yield* attempt(varied(best.putt, turn, more));
      if (outcome.cost < best.cost) best = outcome;
    }
  }
  return best;
}

/** The most promising putts from here, the best first. A putt straight into the cup ends the search. */
export function* searchFan<Result extends Trial>(
  ball: Vec,
  route: Route,
  fan: Fan,
  attempt: Attempt<Result>,
): Task<Result[]> {
  const direct = yield* attempt(puttAtCup(route, ball));
  if (direct.cost === SUNK) return [direct];

  const ahead = puttAt(ball, furtherOn(route, ball, 40));
  const rough: Result[] = [direct];
  for (let index = -fan.eachSide; index <= fan.eachSide; index++) {
    const along = turned(ahead, index * fan.spacing);
    for (const power of fan.powers) rough.push(yield* attempt({ ...along, power }));
  }

  const refined: Result[] = [];
  for (const outcome of rough.sort(byCostToGo).slice(0, fan.refined))
    refined.push(yield* refine(attempt, fan, outcome));
  return [...refined.sort(byCostToGo), ...rough.slice(fan.refined)];
}
