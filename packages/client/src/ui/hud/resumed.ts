import { useRef } from "preact/hooks";
import type { Standing } from "../hud-state.ts";

/** A room that is opened from its saved round counts its ticks from zero, at the tee of the hole that was in play. */
function wasResumed(before: Standing, now: Standing): boolean {
  return now.holeTick === 0 && (now.holeNumber > 1 || before.holeTick > 0 || now.strokes < before.strokes);
}

/** True from when a saved round is resumed until its first stroke. */
export function useResumed(standing: Standing): boolean {
  const seen = useRef({ standing, resumed: false });
  // A game in this tab has no code, and may begin at any hole.
  const atTee =
    !!standing.code && standing.phase === "aiming" && standing.strokes === 0 && standing.holeTick === 0;
  const resumed = atTee && (seen.current.resumed || wasResumed(seen.current.standing, standing));
  seen.current = { standing, resumed };
  return resumed;
}
