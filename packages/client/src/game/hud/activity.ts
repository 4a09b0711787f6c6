// What the server cannot tell from a player's cursor, since none is sent from a dialog, in a pause or by a spectator.
import { useEffect } from "preact/hooks";
import type { Link, Session } from "../../net/session.ts";

const ACTIVE_GAP_MS = 5000;
const WAITING_HOST_MS = 5 * 60_000;

/** A host who is busy in a menu is not idle. */
export function useActivity(session: Session, withoutCursor: boolean): void {
  useEffect(() => {
    if (!withoutCursor) return;
    const closed = new AbortController();
    let sentAt = -Infinity;
    function report({ timeStamp }: Event): void {
      if (timeStamp - sentAt < ACTIVE_GAP_MS) return;
      sentAt = timeStamp;
      session.send("active", undefined);
    }
    for (const type of ["pointermove", "pointerdown", "keydown", "focusin"]) {
      addEventListener(type, report, { signal: closed.signal });
    }
    return () => closed.abort();
  }, [session, withoutCursor]);
}

/** A host who holds up the QR code, or has called a break, keeps the role for a while without touching the page. */
export function useWaitingHost(session: Session, waiting: boolean): void {
  useEffect(() => {
    if (!waiting) return;
    const until = performance.now() + WAITING_HOST_MS;
    const timer = setInterval(() => {
      if (!document.hidden && performance.now() < until) session.send("active", undefined);
    }, 3 * ACTIVE_GAP_MS);
    return () => clearInterval(timer);
  }, [session, waiting]);
}

export function useHeldTurn(session: Session, held: boolean): void {
  useEffect(() => {
    if (!held) return;
    session.send("holdTurn", { held: true });
    return () => session.send("holdTurn", { held: false });
  }, [session, held]);
}

/** The turns pass over a player who is in the drill. Coming back from a lost link ends that, so it is said again. */
export function useAway(session: Session, away: boolean, { name }: Link): void {
  useEffect(() => {
    if (!away || name !== "playing") return;
    session.send("away", { away: true });
    return () => session.send("away", { away: false });
  }, [session, away, name]);
}
