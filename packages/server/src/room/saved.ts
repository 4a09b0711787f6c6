// A game as a saved round, and back.
import type { Course } from "@oneball/shared/course/format";
import { isWarmUp } from "@oneball/shared/match/modes/table";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { NOBODY, type Score } from "@oneball/shared/match/world";
import type { Scorecard } from "@oneball/shared/protocol/scorecard";
import { setPaused } from "../match/match.ts";
import { type SavedRound, VERSION } from "../rounds/format.ts";
import type { Game } from "./game.ts";
import { choiceOf } from "./lobby.ts";
import { nameFor } from "./names.ts";
import type { Member } from "./roster.ts";
import { seatMember, setConnected } from "./seats.ts";

export function describeRound({
  match: { world, pause },
  roster,
  scorecard,
  lobby,
}: Game): Omit<SavedRound, "savedAt"> {
  const { members, host, locked, removed, left } = roster;
  // Without a token there is no way back to a seat, and a lock that nobody can pass would end the round.
  const kept = members.filter(({ bot, tokenHash }) => bot || tokenHash);
  const gathering = isWarmUp(world.mode) ? lobby : undefined;
  return {
    version: VERSION,
    ...(gathering?.kept ?? { ...choiceOf(lobby, world), card: world.card, scorecard }),
    paused: pause !== undefined,
    gathers: lobby !== undefined,
    lobby: gathering?.next,
    locked: locked && (left.length > 0 || kept.some(({ bot }) => !bot)),
    members: kept.map((member) => {
      const { name, seat, bot, tokenHash, credits } = member;
      return { name, seat, bot, host: member === host, tokenHash, credits };
    }),
    removed,
    left,
  };
}

/** A hole that was saved with no par was played to the hole's own. */
export function cardOf({ card }: SavedRound, { holes }: Pick<Course, "holes">): Score[] {
  return card.map((score, index) => ({ ...score, par: score.par ?? holes[index]?.par ?? 0 }));
}

/** For a round that was saved with only its card, which does not say whether the last stroke allowed went in. */
function scorecardFrom({ roster: { members }, match: { world } }: Game): Scorecard {
  const seated = members.filter(({ seat }) => seat !== NOBODY);
  const holes = world.card.map(({ strokes, par, sankBy }) => ({
    sunk: sankBy !== NOBODY || strokes < strokeLimit({ par }),
    sinker: seated.find(({ seat }) => seat === sankBy)?.name ?? "",
  }));
  const team = seated.map(({ name, seat, bot, credits = { putts: 0, assists: 0, sinks: 0 } }) => ({
    name,
    seat,
    bot,
    ...credits,
  }));
  return { holes, departed: [], team: world.phase === "finished" ? team : [] };
}

/** Puts everyone back in their seats, as if their links had just dropped. */
export function restoreGame(game: Game, saved: SavedRound): void {
  const { roster } = game;
  roster.locked = saved.locked;
  for (const [index, { host, ...rest }] of saved.members.entries()) {
    const name = nameFor(roster.members, rest.name);
    const member: Member = { ...rest, name, sessionId: `${rest.bot ? "bot" : "away"}-${index}` };
    roster.members.push(member);
    if (host) roster.host = member;
    seatMember(game, member, member.seat);
    if (!member.bot) setConnected(game, member, false);
  }
  roster.removed = saved.removed;
  roster.left = saved.left;
  if (!saved.lobby) game.scorecard = saved.scorecard ?? scorecardFrom(game);
  setPaused(game.match, saved.paused);
}
