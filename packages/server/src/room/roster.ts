import { type Credits, NOBODY, playerAt, SEATS } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { People, Person } from "@oneball/shared/protocol/people";
import { forgetSeat } from "@oneball/shared/protocol/queue";
import {
  createScorecard,
  noteDeparture,
  noteResult,
  type Scorecard,
} from "@oneball/shared/protocol/scorecard";
import { lastHole } from "@oneball/shared/replay/recorder";
import { type Match, submit } from "../match/match.ts";

export interface Member extends Person {
  /** NOBODY for a spectator. */
  seat: number;
  bot: boolean;
  /** Of the secret that takes this place again. Only the hash is kept, since it goes into the store. */
  tokenHash?: string;
  /** As they stood when the last hole ended. */
  credits?: Credits;
  /** While their link is down: the tick at which their place is given up. */
  heldUntil?: number;
  /** The ticks of their last message, ping and change of name. */
  activeTick?: number;
  pingTick?: number;
  renameTick?: number;
  /** The last turn that they held, by its `phaseTick`, and whether they still do. */
  heldTurn?: { tick: number; held: boolean };
  address?: string;
  /** Whether they asked for `event` messages. */
  events?: boolean;
}

/** Who is in the room. Each change reaches the world as an input for its next tick. */
export interface Roster {
  match: Match;
  /** In the order in which they came. */
  members: Member[];
  host?: Member;
  standIn?: Member;
  locked: boolean;
  unsaved?: boolean;
  daily?: string;
  /** Token hashes: of those whom the host removed, and of those who left otherwise, who still pass the lock. */
  removed: string[];
  left: string[];
  /** How many new rounds have been started since the room last opened. */
  round: number;
  scorecard: Scorecard;
}

export type Departure = "left" | "removed";

/** Of each list of token hashes, only this many are kept: the latest. */
const MOST_TOKENS = 200;

export function createRoster(match: Match): Roster {
  return {
    match,
    members: [],
    locked: false,
    removed: [],
    left: [],
    round: 0,
    scorecard: createScorecard(),
  };
}

export function memberOf({ members }: Roster, sessionId: string): Member | undefined {
  return members.find((member) => member.sessionId === sessionId);
}

export function isPresent({ bot, heldUntil }: Member): boolean {
  return !bot && heldUntil === undefined;
}

export function freeSeat({ members }: Roster): number {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: SEATS }, (_, seat) => seat).find((seat) => !taken.has(seat)) ?? NOBODY;
}

export function isFull(roster: Roster): boolean {
  const spectators = roster.members.filter(({ seat }) => seat === NOBODY);
  return freeSeat(roster) === NOBODY && spectators.length >= ROOM_LIMITS.spectators;
}

/** Gives them a seat, which by default is a free one if there is any. */
export function seatMember(roster: Roster, member: Member, seat = freeSeat(roster)): void {
  member.seat = seat;
  if (seat === NOBODY) return;
  roster.match.recorder.names[seat] = member.name;
  submit(roster.match, { type: "join", seat, bot: member.bot, credits: member.credits });
}

export function admit(roster: Roster, newcomer: Omit<Member, "seat">): Member {
  const member = { ...newcomer, seat: NOBODY, activeTick: roster.match.world.tick };
  seatMember(roster, member);
  roster.members.push(member);
  if (!member.bot) roster.host ??= member;
  return member;
}

export function dismiss(roster: Roster, member: Member, why: Departure): void {
  if (member.tokenHash) roster[why] = [...roster[why], member.tokenHash].slice(-MOST_TOKENS);
  roster.members = roster.members.filter((other) => other !== member);
  if (roster.host === member)
    roster.host = roster.standIn ?? roster.members.find(isPresent) ?? roster.members.find(({ bot }) => !bot);
  if (roster.standIn === member || roster.standIn === roster.host) roster.standIn = undefined;
  if (member.seat === NOBODY) return;
  noteDeparture(roster.scorecard, roster.match.world, member.seat, member.name);
  forgetSeat(roster.match.queue, member.seat);
  submit(roster.match, { type: "leave", seat: member.seat });
}

/** People come before bots: with no seat free, the newest bot gives up its own. */
export function makeWay(roster: Roster): void {
  const bot = roster.members.findLast((member) => member.bot);
  if (bot && freeSeat(roster) === NOBODY) dismiss(roster, bot, "left");
}

export function setConnected(roster: Roster, member: Member, connected: boolean): void {
  const { match } = roster;
  // The host's time away counts from the drop.
  if (connected || member === actingHost(roster)) member.activeTick = match.world.tick;
  member.heldUntil = connected ? undefined : match.world.tick + ROOM_LIMITS.seatSeconds * TICKS_PER_SECOND;
  if (member.seat === NOBODY) return;
  forgetSeat(match.queue, member.seat);
  submit(match, { type: "presence", seat: member.seat, connected });
}

export function overdue({ members, match }: Roster): Member[] {
  return members.filter(({ heldUntil }) => heldUntil !== undefined && heldUntil <= match.world.tick);
}

function isIdle({ match: { world } }: Roster, { seat, activeTick = 0 }: Member): boolean {
  const last = Math.max(activeTick, playerAt(world, seat)?.activeTick ?? 0);
  return world.tick - last > ROOM_LIMITS.hostSeconds * TICKS_PER_SECOND;
}

export function actingHost({ standIn, host }: Roster): Member | undefined {
  return standIn ?? host;
}

/**
 * While the host is idle or away, someone else has the role: whoever is active and has been here longest.
 * The host has it back as soon as they act. True if it has changed hands.
 */
export function chooseStandIn(roster: Roster): boolean {
  const { host, standIn, members } = roster;
  roster.standIn = undefined;
  if (host && isIdle(roster, host)) {
    const others = [standIn ?? [], members].flat().filter((other) => other !== host && isPresent(other));
    roster.standIn = others.find((other) => !isIdle(roster, other)) ?? others[0];
  }
  return roster.standIn !== standIn;
}

/** True if a hole has ended since the last call. */
export function scoreHole({ scorecard, match, members }: Roster): boolean {
  const nameAt = (seat: number): string =>
    members.find((member) => member.seat === seat && seat !== NOBODY)?.name ?? "";
  return noteResult(scorecard, match.world, nameAt);
}

export function peopleOf(roster: Roster): People {
  const { match, members, locked, unsaved, daily, removed, round, scorecard } = roster;
  return {
    seated: new Map(members.filter(({ seat }) => seat !== NOBODY).map((member) => [member.seat, member])),
    spectators: members.filter((member) => member.seat === NOBODY && isPresent(member)),
    host: actingHost(roster)?.sessionId ?? "",
    locked,
    unsaved,
    daily,
    removed: removed.length,
    round,
    replayable: lastHole(match.recorder, match.world) !== undefined,
    scorecard,
  };
}
