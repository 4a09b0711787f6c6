// Plans for a search to try: new ones, and ones near another.
import { error } from "../../packages/shared/src/bots/skill.ts";
import type { Hole } from "../../packages/shared/src/course/format.ts";
import type { Point } from "../../packages/shared/src/geometry/shapes.ts";
import type { Rng } from "../../packages/shared/src/match/rng.ts";
import { clamp, direction } from "../../packages/shared/src/motion/exact.ts";
import { type Move, type Plan, REACTION_TICKS, SWING_TICKS } from "./player.ts";
import { hasMovingParts, LONGEST_WAIT } from "./stroke.ts";

const LEAST_TICKS = REACTION_TICKS + SWING_TICKS;

function away([x, y]: Point, degrees: number, centimetres: number): Point {
  const way = direction(degrees);
  return [Math.round(x + way.x * centimetres), Math.round(y + way.y * centimetres)];
}

/** A swing, and some of the hole's plates in their order. The puck may wait beside one, as for a flipper. */
export function randomPlan(hole: Hole, rng: Rng, degrees = rng.between(0, 359)): Plan {
  const around = (at: Point, centimetres: number): Point => away(at, rng.between(0, 359), centimetres);
  const ticks = (): number => rng.between(LEAST_TICKS, rng.pick([70, 110, 200]));
  const moves = hole.plates.flatMap(({ at, radius }): Move[] => {
    if (rng.between(0, 2) === 0) return [];
    const on = { ticks: ticks(), at: radius > 15 ? around(at, radius * 0.7) : at };
    return rng.between(0, 3) > 0 ? [on] : [{ ticks: rng.between(10, 90), at: around(at, radius + 9) }, on];
  });
  if (moves.length === 0 || rng.sign() > 0) {
    const pushDegrees = rng.sign() > 0 ? rng.between(0, 359) : degrees + rng.between(-60, 60);
    moves.splice(rng.between(0, moves.length), 0, { ticks: ticks(), pushDegrees });
  }
  const [first] = moves;
  return {
    wait: hasMovingParts(hole) ? rng.between(0, LONGEST_WAIT) : 0,
    degrees,
    power: rng.pick([1.2, 1.2, 1.2, 0.9, 0.7]),
    start:
      first && "at" in first ? first.at : away(hole.tee, degrees + rng.between(-25, 25), rng.between(50, 90)),
    moves,
  };
}

/** Power goes past 1, since a drag that is too long is a full putt every time. */
export function planNear(plan: Plan, rng: Rng, spread: number): Plan {
  const vary = (value: number, by: number): number =>
    rng.sign() > 0 ? value : Math.round(value + error(rng, by * spread));
  const shift = ([x, y]: Point, by: number): Point => [vary(x, by), vary(y, by)];
  const moves = plan.moves.map((move): Move => {
    const ticks = vary(move.ticks, 10);
    return "at" in move
      ? { ticks: Math.max(10, ticks), at: shift(move.at, 2) }
      : { ticks: Math.max(LEAST_TICKS, ticks), pushDegrees: vary(move.pushDegrees, 20) };
  });
  const [first] = moves;
  return {
    wait: plan.wait && Math.max(1, vary(plan.wait, 12)),
    degrees: vary(plan.degrees, 5),
    power: clamp(vary(plan.power * 100, 10), 30, 120) / 100,
    start: first && "at" in first ? first.at : shift(plan.start, 10),
    moves,
  };
}

/** The move after it, if any, takes its time too. */
export function withoutMove(plan: Plan, index: number): Plan {
  const spare = plan.moves[index]?.ticks ?? 0;
  const moves = plan.moves.map((move, at) =>
    at === index + 1 ? { ...move, ticks: move.ticks + spare } : move,
  );
  return { ...plan, moves: moves.toSpliced(index, 1) };
}
