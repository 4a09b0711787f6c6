import type { RoundResult } from "@oneball/shared/protocol/records";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import type { HudState } from "../hud-state.ts";

/** What the server has said of this round, once it has ended. */
export function useResult(
  session: Session,
  { round, card, course, sessionId }: HudState,
): RoundResult | undefined {
  const [result, setResult] = useState<RoundResult>();
  const hasEnded = card.length === course.holes.length;
  // The session id is new after the link was down, when a message may have been missed.
  useLayoutEffect(() => {
    if (hasEnded)
      session.request?.<RoundResult | null>("result").then(
        (answer) => answer && setResult(answer),
        () => {},
      );
    return session.onResult?.(setResult);
  }, [session, hasEnded, sessionId]);
  return hasEnded && result?.round === round ? result : undefined;
}
