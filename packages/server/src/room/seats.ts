// Each change to the roster reaches the world as an input for its next tick.
import { NOBODY } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { forgetSeat } from "@oneball/shared/protocol/queue";
import { freeSeat, vacateSeat } from "@oneball/shared/protocol/seating";
import { roomTick, submit, ticksIn } from "../match/match.ts";
import { withSeatChanges } from "../match/pause.ts";
import type { Game } from "./game.ts";
import { actingHost, isPerson, isPresent, type Member } from "./roster.ts";

export type LeaveReason = "left" | "removed";

/** Of each list of token hashes, only this many are kept: the latest. */
const MOST_TOKENS = 200;

/** Gives them a seat, which by default is a free one if there is any. */
export function seatMember(game: Game, member: Member, seat = freeSeat(game.roster)): void {
  game.dirty = true;
  member.seat = seat;
  if (seat === NOBODY) return;
  game.match.recorder.names[seat] = member.name;
  submit(game.match, { type: "join", seat, bot: member.bot, credits: member.credits });
}

export function addMember(game: Game, newcomer: Omit<Member, "seat">, seat?: number): Member {
  const member = { ...newcomer, seat: NOBODY, activeTick: roomTick(game.match) };
  seatMember(game, member, seat);
  game.roster.members.push(member);
  if (!member.bot) game.roster.host ??= member;
  return member;
}

/** What they have earned stays on the scorecard. */
export function unseatMember(game: Game, member: Member): void {
  const { match } = game;
  game.dirty = true;
  if (member.seat === NOBODY) return;
  forgetSeat(match.queue, member.seat);
  submit(match, vacateSeat(game.scorecard, withSeatChanges(match), member));
  Object.assign(member, { seat: NOBODY, credits: undefined, away: undefined });
}

export function removeMember(game: Game, member: Member, why: LeaveReason): void {
  const { roster } = game;
  if (member.tokenHash) roster[why] = [...roster[why], member.tokenHash].slice(-MOST_TOKENS);
  roster.members = roster.members.filter((other) => other !== member);
  if (roster.host === member)
    roster.host =
      roster.standIn ??
      roster.members.find(isPerson) ??
      roster.members.find(isPresent) ??
      roster.members.find(({ bot }) => !bot);
  if (roster.standIn === member || roster.standIn === roster.host) roster.standIn = undefined;
  unseatMember(game, member);
}

/** People come before bots: with no seat free, the newest bot gives up its own. */
export function freeBotSeat(game: Game): void {
  const bot = game.roster.members.findLast((member) => member.bot);
  if (bot && freeSeat(game.roster) === NOBODY) removeMember(game, bot, "left");
}

export function setConnected(game: Game, member: Member, connected: boolean): void {
  const { match, roster, timeouts } = game;
  game.dirty = true;
  // The host's time away counts from the drop.
  if (connected || member === actingHost(roster)) member.activeTick = roomTick(match);
  member.away = undefined;
  member.heldUntil = connected ? undefined : roomTick(match) + ticksIn(timeouts.seatHold);
  if (member.seat === NOBODY) return;
  forgetSeat(match.queue, member.seat);
  submit(match, { type: "presence", seat: member.seat, connected });
}

/** Those whose places have been held for long enough. */
export function overdue({ roster, match }: Game): Member[] {
  return roster.members.filter(({ heldUntil }) => heldUntil !== undefined && heldUntil <= roomTick(match));
}

/** Call once a patch interval. Phones go to sleep in a pause, so it costs nobody their place, unless all have gone. */
export function extendHoldsInPause({ roster: { members }, match }: Game): void {
  if (!match.pause || !members.some(isPresent)) return;
  for (const member of members) if (member.heldUntil !== undefined) member.heldUntil += PATCH_TICKS;
}
