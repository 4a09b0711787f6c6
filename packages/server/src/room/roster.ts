import { type Credits, NOBODY } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { freeSeat, type Occupant } from "@oneball/shared/protocol/seating";

export interface Member extends Occupant {
  /** Of the secret that takes this place again. Only the hash is kept, since it goes into the store. */
  tokenHash?: string;
  /** As they stood when the last hole ended. */
  credits?: Credits;
  /** While their link is down: the tick at which their place is given up. */
  heldUntil?: number;
  /** The tick of their last message. */
  activeTick?: number;
  /** By message type: the tick from which they may send another. */
  cooldowns?: Record<string, number>;
  /** The last turn that they held, by its `phaseTick`, and whether they still do. */
  heldTurn?: { tick: number; held: boolean };
  /** The last turn in which they went away or came back, and whether they are still away. */
  away?: { tick: number; still: boolean };
  address?: string;
  /** Whether they asked for `event` messages. */
  events?: boolean;
}

/** Who is in the room, and who may come in. */
export interface Roster {
  /** In the order in which they came. */
  members: Member[];
  host?: Member;
  standIn?: Member;
  locked: boolean;
  /** Token hashes: of those whom the host removed, and of those who left otherwise, who still pass the lock. */
  removed: string[];
  left: string[];
}

export function createRoster(): Roster {
  return { members: [], locked: false, removed: [], left: [] };
}

export function memberOf({ members }: Roster, sessionId: string): Member | undefined {
  return members.find((member) => member.sessionId === sessionId);
}

export function memberAt({ members }: Roster, seat: number): Member | undefined {
  return seat === NOBODY ? undefined : members.find((member) => member.seat === seat);
}

export function isPresent({ bot, heldUntil }: Member): boolean {
  return !bot && heldUntil === undefined;
}

export function actingHost({ standIn, host }: Roster): Member | undefined {
  return standIn ?? host;
}

export function isFull(roster: Roster): boolean {
  const spectators = roster.members.filter(({ seat }) => seat === NOBODY);
  return freeSeat(roster) === NOBODY && spectators.length >= ROOM_LIMITS.spectators;
}
