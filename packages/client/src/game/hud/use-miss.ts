import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { createMissDetector, isWorthTelling, type Miss } from "./misses.ts";

const SHOWN_MS = 3000;

/** Why this player has just missed the ball, for a moment. A touch or a new hole takes it away. */
export function useMiss(session: Session, holeTick: number): Miss | undefined {
  const [shown, setShown] = useState<{ miss: Miss; tick: number }>();
  useLayoutEffect(() => {
    const detect = createMissDetector();
    const told: { miss: Miss; tick: number }[] = [];
    return session.subscribe(() => {
      const confirmed = session.confirmed();
      const miss = confirmed && detect(confirmed.world, confirmed.seat);
      if (miss === "touched") setShown(undefined);
      else if (confirmed && miss && isWorthTelling(told, miss, confirmed.world.tick)) {
        told.push({ miss, tick: confirmed.world.tick });
        setShown(told.at(-1));
      }
    });
  }, [session]);
  useLayoutEffect(() => {
    const timer = shown && setTimeout(setShown, SHOWN_MS, undefined);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown && shown.tick > holeTick ? shown.miss : undefined;
}
