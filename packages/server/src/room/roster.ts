import { type Credits, NOBODY } from "@oneball/shared/match/world";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { freeSeat, type Occupant } from "@oneball/shared/protocol/seating";

export interface Member extends Occupant {
  /** Of the secret that takes this place again. Only the hash is kept, since it goes into the store. */
  tokenHash?: string;
  /** As they stood when the last hole ended. */
  credits?: Credits;
  /** While their link is down: the `roomTick` at which their place is given up. */
  heldUntil?: number;
  /** The `roomTick` of their last message. */
  activeTick?: number;
  /** By message type: the `roomTick` from which they may send another. */
  cooldowns?: Record<string, number>;
  /** The last turn that they held, by its `phaseTick`, and whether they still do. */
  heldTurn?: { tick: number; held: boolean };
  /** The last turn in which they went away or came back, and whether they are still away. */
  away?: { tick: number; still: boolean };
  address?: string;
  /** Whether they asked for `event` messages. */
  events?: boolean;
  /** Whether they asked for sparse patches. */
  sparse?: boolean;
  /** Whether they are a big screen, which has no seat. */
  screen?: boolean;
}

/** Who is in the room, and who may come in. */
export interface Roster {
  /** In the order in which they came. */
  members: Member[];
  host?: Member;
  standIn?: Member;
  locked: boolean;
  /** The code of the tournament that this is a team in, until that ends. Meanwhile nobody acts as host. */
  tournament?: string;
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

/** The same through a reload, and after leaving and coming back, for whoever brought a token. */
export function personId({ tokenHash, sessionId }: Member): string {
  return tokenHash ?? sessionId;
}

export function isPresent({ bot, heldUntil }: Member): boolean {
  return !bot && heldUntil === undefined;
}

export function actingHost({ standIn, host, tournament }: Roster): Member | undefined {
  return tournament ? undefined : (standIn ?? host);
}

/** Who is given the host's role unasked. A big screen may have nobody at its controls. */
export function isPerson(member: Member): boolean {
  return isPresent(member) && !member.screen;
}

export function hasRoomToWatch({ members }: Roster): boolean {
  return members.filter(({ seat }) => seat === NOBODY).length < ROOM_LIMITS.spectators;
}

export function isFull(roster: Roster): boolean {
  return freeSeat(roster) === NOBODY && !hasRoomToWatch(roster);
}
