// What a room remembers while it gathers on the warm-up green.
import type { Round } from "@oneball/shared/match/inputs";
import { isWarmUp, type RoundMode } from "@oneball/shared/match/modes/table";
import { overPar } from "@oneball/shared/match/scoring";
import type { Score, World } from "@oneball/shared/match/world";
import type { People } from "@oneball/shared/protocol/people";
import { keepCredits, type Scorecard } from "@oneball/shared/protocol/scorecard";
import type { Member } from "./roster.ts";

export interface Choice {
  mode: RoundMode;
  /** A course's id. */
  course: string;
}

/** A round that the room left for the warm-up green, and can go back to until it starts another. */
export interface KeptRound extends Choice {
  card: Score[];
  scorecard: Scorecard;
}

export interface Lobby {
  next: Choice;
  kept?: KeptRound;
}

/** What a `start` with no fields plays: the same again, or on the warm-up green what the host has chosen. */
export function choiceOf(
  lobby: Lobby | undefined,
  { mode, courseId }: Pick<Round, "mode" | "courseId">,
): Choice {
  return isWarmUp(mode) ? (lobby as Lobby).next : { mode, course: courseId };
}

interface Playing {
  match: { world: Pick<World, "mode" | "courseId" | "card"> };
  roster: { members: Pick<Member, "name" | "seat" | "bot" | "credits">[] };
  scorecard: Scorecard;
}

/** Nothing, before a hole has ended. Seats may change hands before it goes on, so credits are kept by name. */
export function keepRound({ match: { world }, roster, scorecard: current }: Playing): KeptRound | undefined {
  if (isWarmUp(world.mode) || world.card.length === 0) return undefined;
  const scorecard = structuredClone(current);
  for (const { name, seat, bot, credits } of roster.members)
    if (credits) keepCredits(scorecard, { name, seat, bot, ...credits });
  return { mode: world.mode, course: world.courseId, card: structuredClone(world.card), scorecard };
}

export function lobbyFields(lobby: Lobby | undefined, world: World): Partial<People> {
  if (!lobby || !isWarmUp(world.mode)) return {};
  const { card = [] } = lobby.kept ?? {};
  return {
    lobby: true,
    nextMode: lobby.next.mode,
    nextCourseId: lobby.next.course,
    keptHoles: card.length,
    keptToPar: overPar(card),
  };
}
