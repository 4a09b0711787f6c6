import { type Credits, NOBODY, SEATS } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import type { People, Person } from "@oneball/shared/protocol/people";
import { forgetSeat } from "@oneball/shared/protocol/queue";
import { type Match, submit } from "./match.ts";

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
  pingTick?: number;
  address?: string;
}

/** Who is in the room. Each change reaches the world as an input for its next tick. */
export interface Roster {
  match: Match;
  /** In the order in which they came. */
  members: Member[];
  host?: Member;
  locked: boolean;
  unsaved?: boolean;
  daily?: string;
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
  const member = { ...newcomer, seat: NOBODY };
  seatMember(roster, member);
  roster.members.push(member);
  if (!member.bot) roster.host ??= member;
  return member;
}

export function dismiss(roster: Roster, member: Member): void {
  roster.members = roster.members.filter((other) => other !== member);
  if (roster.host === member)
    roster.host = roster.members.find(isPresent) ?? roster.members.find(({ bot }) => !bot);
  if (member.seat === NOBODY) return;
  forgetSeat(roster.match.queue, member.seat);
  submit(roster.match, { type: "leave", seat: member.seat });
}

/** People come before bots: with no seat free, the newest bot gives up its own. */
export function makeWay(roster: Roster): void {
  const bot = roster.members.findLast((member) => member.bot);
  if (bot && freeSeat(roster) === NOBODY) dismiss(roster, bot);
}

export function setConnected({ match }: Roster, member: Member, connected: boolean): void {
  member.heldUntil = connected ? undefined : match.world.tick + ROOM_LIMITS.seatSeconds * TICKS_PER_SECOND;
  if (member.seat === NOBODY) return;
  forgetSeat(match.queue, member.seat);
  submit(match, { type: "presence", seat: member.seat, connected });
}

export function overdue({ members, match }: Roster): Member[] {
  return members.filter(({ heldUntil }) => heldUntil !== undefined && heldUntil <= match.world.tick);
}

/** While the host's link is down, whoever has been here longest stands in. A reload does not cost the role. */
export function actingHost({ host, members }: Roster): Member | undefined {
  return host && isPresent(host) ? host : (members.find(isPresent) ?? host);
}

export function peopleOf(roster: Roster): People {
  const { members, locked, unsaved, daily } = roster;
  return {
    seated: new Map(members.filter(({ seat }) => seat !== NOBODY).map((member) => [member.seat, member])),
    spectators: members.filter((member) => member.seat === NOBODY && isPresent(member)),
    host: actingHost(roster)?.sessionId ?? "",
    locked,
    unsaved,
    daily,
  };
}

/** One line of visible text, with a number after it if it is taken, or if nothing was typed. */
export function nameFor({ members }: Roster, typed: string, standIn: "Player" | "Bot"): string {
  const given = typed.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, " ").trim();
  const stem = [...(given || standIn)].slice(0, ROOM_LIMITS.nameLength - " 99".length).join("");
  let name = given || `${stem} 1`;
  for (let number = 2; members.some((member) => member.name === name); number++) name = `${stem} ${number}`;
  return name;
}
