import { type Dispatch, type StateUpdater, useLayoutEffect, useRef } from "preact/hooks";
import type { HudState } from "../hud-state.ts";
import type { Sheet } from "../menus/sheets.ts";

/** A team's standings open when it has finished, and once when the tournament has, but never over its last putt. */
export function useStandingsSheet(
  { tournament, lobby, phase, card, course }: HudState,
  { isOver, isEnding }: { isOver: boolean; isEnding: boolean },
  setSheet: Dispatch<StateUpdater<Sheet | undefined>>,
): void {
  const isFinished = phase === "finished" && !isEnding;
  const isWaiting = !!tournament && isFinished;
  const hasSeenPodium = useRef(false);
  const isPodiumDue = isOver && (isFinished || card.length < course.holes.length);

  useLayoutEffect(() => {
    if (isWaiting) setSheet((open) => (open === "card" ? "standings" : open));
  }, [isWaiting]);

  useLayoutEffect(() => {
    if (!isPodiumDue || hasSeenPodium.current) return;
    hasSeenPodium.current = true;
    setSheet("standings");
  }, [isPodiumDue]);

  // The start clears the way.
  useLayoutEffect(
    () => (lobby && tournament ? () => setSheet((open) => (open === "drill" ? open : undefined)) : undefined),
    [!lobby],
  );
}
