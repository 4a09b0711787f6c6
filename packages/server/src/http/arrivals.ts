// A cursor that went to its room as it arrived would fetch the room from main memory each time. No room
// looks at it before the next beat, so it waits here, and is handed over with all the others.
import type { ClientMessages } from "@oneball/shared/protocol/messages";

type Cursor = ClientMessages["cursor"];
export type OnCursor = (cursor: Cursor) => void;

const arrivals: [OnCursor, Cursor][] = [];

export function holdCursor(onCursor: OnCursor, cursor: Cursor): void {
  arrivals.push([onCursor, cursor]);
}

/** Call before a beat, and before any other event of a socket, so that nothing overtakes a cursor. */
export function deliverCursors(): void {
  for (const [onCursor, cursor] of arrivals.splice(0)) onCursor(cursor);
}
