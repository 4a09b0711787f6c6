// A cursor that went to its room as it arrived would fetch the room from main memory each time. No room
// looks at it before the next beat, so it waits here, and is handed over with all the others.
import { NOBODY } from "@oneball/shared/match/world";
import type { ClientMessages } from "@oneball/shared/protocol/messages";
import { type Match, submit } from "../match/match.ts";
import type { Member } from "./roster.ts";

type Cursor = ClientMessages["cursor"];

/** Whose cursors a socket brings. */
export interface Hand {
  match: Match;
  member: Member;
}

const hands: Hand[] = [];
const cursors: Cursor[] = [];

export function takeCursor({ match, member: { seat } }: Hand, { x, y, aim, keys, tick }: Cursor): void {
  if (seat !== NOBODY) submit(match, { type: "cursor", seat, x, y, aim, keys }, tick);
}

export function holdCursor(hand: Hand, cursor: Cursor): void {
  hands.push(hand);
  cursors.push(cursor);
}

/** Call before a beat, and before any other event of a socket, so that nothing overtakes a cursor. */
export function deliverCursors(): void {
  if (hands.length === 0) return;
  const held = cursors.splice(0);
  hands.splice(0).forEach((hand, index) => {
    takeCursor(hand, held[index] as Cursor);
  });
}
