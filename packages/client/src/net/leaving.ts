// A session that was left may still be waiting for its link, to tell the server. So it outlives its page.
import type { Session } from "./session.ts";

let leaving: Session | undefined;

/** Gives up the seat. */
export function leaveRoom(session: Session): void {
  leaving = session;
  session.leave();
}

/** For a page that is going. Back is easily pressed by accident, so it keeps the seat. */
export function closeUnlessLeft(session: Session): void {
  if (session !== leaving) session.close();
}

/** Call before joining a room, or the session that left it could give up the seat that is taken again. */
export function cancelLeaving(code: string | undefined): void {
  if (leaving?.confirmed()?.code === code) leaving?.close();
}
