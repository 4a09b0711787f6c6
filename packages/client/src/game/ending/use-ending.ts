import type { World } from "@oneball/shared/match/world";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HudState } from "../hud-state.ts";

/** Given the live world in each frame. True if it has drawn something else in its place. */
export type DrawInstead = (live: World, now: number) => boolean;

/** The highlights and awards, which come before the card. */
export interface EndingState {
  isOpen: boolean;
  setOpen(isOpen: boolean): void;
}

/** A team's ending opens by itself. Someone who played alone goes straight to the card. */
export function useEnding(hud: HudState | undefined): EndingState {
  const [chosen, setOpen] = useState<boolean>();
  const finished = hud?.phase === "finished";
  useLayoutEffect(() => setOpen(undefined), [finished]);
  return { isOpen: finished && !!hud.code && (chosen ?? hud.playerResults.length > 1), setOpen };
}
