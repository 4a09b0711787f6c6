// Decides a lone player's challenge. It only watches, beside `step`, so play is the same with it or without.
import type { GameEvent } from "../match/events.ts";
import { rulesOf } from "../match/modes/table.ts";
import { holeOf, type World } from "../match/world.ts";
import { type ChallengeStatus, NO_CHALLENGE } from "../protocol/challenge.ts";
import { type Attempt, createAttempt } from "./attempt.ts";
import { challengeIdOf } from "./holes.ts";
import { CHALLENGES } from "./table.ts";

export interface ChallengeReferee {
  /** Call after each step, with its events. */
  observe(world: World, events: readonly GameEvent[]): void;
  /** The same object for as long as it says the same. */
  status: ChallengeStatus;
}

/** Sliders move only in a mode with no score. */
function isSolo({ players, mode }: World): boolean {
  return players.length === 1 && !players[0]?.bot && rulesOf(mode).scored;
}

export function createChallengeReferee(): ChallengeReferee {
  /** That of the hole which the status is of. There is none while the player has company. */
  let holeTick: number | undefined;
  let attempt: Attempt | undefined;

  function open(world: World, isAtTee: boolean): void {
    const id = isAtTee ? challengeIdOf(holeOf(world)) : undefined;
    holeTick = world.holeTick;
    attempt = id && createAttempt(CHALLENGES[id]);
    referee.status = id ? { id, result: "open", coins: 0 } : NO_CHALLENGE;
  }

  const referee: ChallengeReferee = {
    status: NO_CHALLENGE,
    observe(world, events) {
      if (!isSolo(world)) {
        holeTick = undefined;
        referee.status = NO_CHALLENGE;
        return;
      }
      if (world.holeTick !== holeTick) open(world, world.strokes === 0 && world.phase === "aiming");
      const { status } = referee;
      if (!attempt || world.strokes === 0 || status.result !== "open") return;
      const { result, coins } = attempt(world, events);
      if (result !== status.result || coins !== status.coins) referee.status = { ...status, result, coins };
    },
  };
  return referee;
}
