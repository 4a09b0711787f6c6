// Finds the plan with the most room for error.
import { MODELLED_PLAYER, type Skill } from "../../packages/shared/src/bots/skill.ts";
import type { Challenge } from "../../packages/shared/src/challenges/goals.ts";
import type { Hole } from "../../packages/shared/src/course/format.ts";
import { toVec } from "../../packages/shared/src/geometry/shapes.ts";
import { createRng } from "../../packages/shared/src/match/rng.ts";
import { distance } from "../../packages/shared/src/motion/exact.ts";
import { planNear, randomPlan, withoutMove } from "./plans.ts";
import { modelPlayer, type Plan } from "./player.ts";
import { meets } from "./stroke.ts";

/** Strokes to find plans that work at all. The search stops early once it has enough of them. */
const MOST_STROKES = 4000;
const ENOUGH_PLANS = 10;
/** Plans to try near the best so far, and the strokes that each is judged by. */
const VARIATIONS = 40;
const TRIALS = 40;

/** The share of so many strokes in which this skill meets the challenge. It gives up on getting past `least`. */
export function successRate(
  hole: Hole,
  challenge: Challenge,
  plan: Plan,
  { skill = MODELLED_PLAYER, trials = TRIALS, seed = 0, least = 0 }: RateOptions = {},
): number {
  let met = 0;
  for (let trial = 1; trial <= trials; trial++) {
    const { solution, move } = modelPlayer(plan, { skill, rng: createRng(seed + trial) });
    if (meets(hole, challenge, solution, move)) met++;
    if (met + 2 < least * trial) return 0;
  }
  return met / trials;
}

interface RateOptions {
  skill?: Skill;
  trials?: number;
  seed?: number;
  least?: number;
}

/** Zero if the plan meets the challenge, and otherwise more than how far the ball stays from all that it asks for. */
function shortfall(hole: Hole, challenge: Challenge, plan: Plan): number {
  const { coins = [], ring, goal } = challenge;
  const { solution, move } = modelPlayer(plan);
  const gaps = coins.map(() => Infinity);
  let ball = toVec(hole.tee);
  const isMet = meets(hole, challenge, solution, (world) => {
    move(world);
    ball = world.ball;
    for (const [index, coin] of coins.entries())
      gaps[index] = Math.min(gaps[index] as number, distance(ball, toVec(coin)));
  });
  const end = goal === "ace" ? hole.cup : ring;
  return isMet ? 0 : gaps.reduce((sum, gap) => sum + gap, 1 + (end ? distance(ball, toVec(end)) : 0));
}

/** Starts from any plans that once worked. The same arguments give the same plan. */
export function findPlan(hole: Hole, challenge: Challenge, known: Plan[]): Plan | undefined {
  const rng = createRng(1);
  const judged = (plan: Plan) => ({ plan, short: shortfall(hole, challenge, plan) });
  let closest = known.map(judged);
  for (let strokes = 0; strokes < MOST_STROKES && closest[ENOUGH_PLANS - 1]?.short !== 0; strokes += 200) {
    const near = closest.flatMap(({ plan }) => [0.5, 1, 2].map((spread) => planNear(plan, rng, spread)));
    const fresh = Array.from({ length: 200 - near.length }, () => randomPlan(hole, rng));
    closest = [...closest, ...[...fresh, ...near].map(judged)].sort((a, b) => a.short - b.short).slice(0, 30);
  }

  let best: { plan?: Plan; rate: number } = { rate: -1 };
  function consider(plan: Plan): void {
    if (shortfall(hole, challenge, plan) > 0) return;
    const rate = successRate(hole, challenge, plan, { least: best.rate });
    if (rate > best.rate || (rate === best.rate && plan.moves.length < (best.plan?.moves.length ?? 0)))
      best = { plan, rate };
  }
  for (const { plan } of closest) consider(plan);
  for (let index = (best.plan?.moves.length ?? 0) - 1; best.plan && index >= 0; index--)
    consider(withoutMove(best.plan, index));
  for (let count = 0; best.plan && count < VARIATIONS; count++) consider(planNear(best.plan, rng, 1));
  return best.plan;
}
