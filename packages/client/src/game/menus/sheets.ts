import type { HudState } from "../hud-state.ts";
import type { PlayProps } from "../play-props.ts";

/** What can be open over the game, one at a time. */
export type Sheet = "menu" | "round" | "card" | "standings" | "invite" | "stuck" | "replay" | "drill";

export interface SheetProps extends PlayProps {
  hud: HudState;
  /** Shows another sheet in place of this one, or none. */
  onOpen(sheet: Sheet | undefined): void;
  /** Something with a canvas of its own begins or ends hiding the game. */
  onCover(covered: boolean): void;
}

/** For a button that acts, and then closes its sheet. */
export function closing(onOpen: SheetProps["onOpen"], act: () => void): () => void {
  return () => {
    act();
    onOpen(undefined);
  };
}
