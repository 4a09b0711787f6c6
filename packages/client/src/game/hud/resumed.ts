import { useRef } from "preact/hooks";
import type { HudState } from "../hud-state.ts";

/** A room that is opened from its saved round counts its ticks from zero, at the tee of the hole that was in play. */
function wasResumed(before: HudState, now: HudState): boolean {
  return now.holeTick === 0 && (now.holeNumber > 1 || before.holeTick > 0 || now.strokes < before.strokes);
}

/** True from when a saved round is resumed until its first stroke. */
export function useResumed(hud: HudState): boolean {
  const seen = useRef({ hud, resumed: false });
  // A game in this tab has no code, and may begin at any hole.
  const atTee = !!hud.code && !hud.lobby && hud.phase === "aiming" && hud.strokes === 0 && hud.holeTick === 0;
  const resumed = atTee && (seen.current.resumed || wasResumed(seen.current.hud, hud));
  seen.current = { hud, resumed };
  return resumed;
}
