import type { PlayedHole } from "@oneball/shared/ending/contributions";
import { isWarmUp } from "@oneball/shared/match/modes/table";
import { NOBODY, playerAt } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { type ChallengeStatus, NO_CHALLENGE } from "@oneball/shared/protocol/challenge";
import type { People } from "@oneball/shared/protocol/people";
import { createScorecard } from "@oneball/shared/protocol/scorecard";
import { bySeat, keepScore, type Scoring } from "@oneball/shared/protocol/seating";
import { lastHole } from "@oneball/shared/replay/recorder";
import type { Match } from "../match/match.ts";
import { TIMEOUTS, type Timeouts } from "../timeouts.ts";
import { type Lobby, lobbyFields } from "./lobby.ts";
import { actingHost, createRoster, isPresent, type Roster } from "./roster.ts";

/** All that a room knows, as plain data with no socket in it. */
export interface Game extends Scoring {
  match: Match;
  roster: Roster;
  /** From the first time that the room gathers. */
  lobby?: Lobby;
  /** The events of the hole in play, until they have been counted. */
  holeLog?: { holeTick: number; events?: PlayedHole["events"] };
  /** Whether the round's last save failed. */
  unsaved: boolean;
  /** The date whose daily hole is in play, or empty. */
  daily: string;
  challenge: ChallengeStatus;
  /** The one that the host has chosen. It is not saved. */
  ghost?: string;
  /** Set this after a change to anything but the match. It is then sent in the next patch, and saved. */
  dirty: boolean;
  timeouts: Timeouts;
}

export function createGame(match: Match, timeouts = TIMEOUTS): Game {
  return {
    match,
    roster: createRoster(),
    scorecard: createScorecard(),
    scoredRound: match.round,
    unsaved: false,
    daily: "",
    challenge: NO_CHALLENGE,
    dirty: true,
    timeouts,
  };
}

export function setStatus<Key extends "unsaved" | "daily" | "challenge">(
  game: Game,
  key: Key,
  value: Game[Key],
): void {
  game.dirty ||= game[key] !== value;
  game[key] = value;
}

/** Call after stepping. True if a round has begun or a hole has ended since the last call. */
export function updateScorecard(game: Game): boolean {
  const { roster, match, lobby } = game;
  const isNewRound = game.scoredRound !== match.round;
  if (isNewRound && lobby?.kept && !isWarmUp(match.world.mode)) {
    if (match.world.card.length > 0) [game.scorecard, game.scoredRound] = [lobby.kept.scorecard, match.round];
    lobby.kept = undefined;
  }
  if (!keepScore(game, roster, match.world, match.round) && !isNewRound) return false;

  // A resumed hole is played again, so only what was earned before it is saved.
  for (const member of roster.members) {
    const player = playerAt(match.world, member.seat);
    member.credits = player && { putts: player.putts, assists: player.assists, sinks: player.sinks };
  }
  game.dirty = true;
  return true;
}

export function peopleOf({
  match,
  roster,
  scorecard,
  unsaved,
  daily,
  challenge,
  ghost,
  lobby,
}: Game): People {
  const { members, locked, removed } = roster;
  return {
    seated: bySeat(roster),
    spectators: members.filter((member) => member.seat === NOBODY && isPresent(member)),
    host: actingHost(roster)?.sessionId ?? "",
    locked,
    tournament: roster.tournament,
    unsaved,
    daily,
    challenge,
    ghost,
    removed: removed.length,
    round: match.round,
    replayable: lastHole(match.recorder, match.world) !== undefined,
    ...lobbyFields(lobby, match.world),
    paused: match.pause !== undefined,
    pausedSeconds: Math.floor((match.pause?.ticks ?? 0) / TICKS_PER_SECOND),
    screen: members.find((member) => member.screen && isPresent(member))?.sessionId,
    scorecard,
  };
}
