import { toVec } from "../geometry/shapes.ts";
import { forecast } from "../judge/forecast.ts";
import type { GameEvent, GameEventKind } from "../match/events.ts";
import type { World } from "../match/world.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { distance } from "../motion/exact.ts";
import type { ChallengeStatus } from "../protocol/challenge.ts";
import { finish } from "../tasks/run.ts";
import { type Challenge, COIN_RADIUS, GOALS, RING_RADIUS, type Stroke } from "./goals.ts";

const BOUNCES: GameEventKind[] = ["wall", "bumper", "sticky", "mover", "crack", "break"];

/** Call it after each step from the putt's own, with that step's events, for as long as its result is open. */
export type Attempt = (world: World, events: readonly GameEvent[]) => Omit<ChallengeStatus, "id">;

export function createAttempt({ goal, coins = [], ring }: Challenge): Attempt {
  const { isMet, isSpoiled, forecasts } = GOALS[goal];
  const stroke: Stroke = {
    phase: "rolling",
    touched: false,
    bounced: false,
    hasAllCoins: false,
    isInRing: false,
  };
  let collected = 0;

  return (world, events) => {
    const { ball, phase } = world;
    for (const { kind } of events) {
      if (kind === "putt" && forecasts) {
        const { end } = finish(forecast(world));
        stroke.unaided = end === "rest" ? "aiming" : end;
      }
      stroke.touched ||= kind === "touch";
      stroke.bounced ||= BOUNCES.includes(kind);
    }
    for (const [index, coin] of coins.entries())
      if (distance(ball, toVec(coin)) < COIN_RADIUS + BALL_RADIUS) collected |= 1 << index;
    stroke.phase = phase;
    stroke.hasAllCoins = collected === (1 << coins.length) - 1;
    stroke.isInRing = !!ring && distance(ball, toVec(ring)) < RING_RADIUS;

    if (isSpoiled?.(stroke)) return { result: "missed", coins: collected };
    return { result: isMet(stroke) ? "met" : phase === "rolling" ? "open" : "missed", coins: collected };
  };
}
