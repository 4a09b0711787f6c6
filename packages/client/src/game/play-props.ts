import type { ComponentChildren, RefObject } from "preact";
import type { InputState } from "../input/controller.ts";
import type { Shortcut } from "../input/keyboard.ts";
import type { Session } from "../net/session.ts";
import type { Stage } from "../scene/stage-types.ts";
import type { HudState } from "./hud-state.ts";

/** What a HUD is given. */
export interface PlayView {
  stage: Stage;
  input: InputState;
  shortcuts: RefObject<((shortcut: Shortcut) => void) | null>;
}

/** What a tournament adds to the HUD of a team's room. */
interface TournamentView {
  isOver: boolean;
  /** For the dialog that `onOpen` opens. */
  details: ComponentChildren;
  renderInHud(hud: HudState, onOpen: () => void): ComponentChildren;
}

export interface PlayProps {
  /** Whoever made it ends it. */
  session: Session;
  onLeave(): void;
  leaveLabel?: string;
  /** Makes a new session for the same room. */
  onRetry?(): void;
  /** Takes the place of the usual HUD. */
  renderHud?(view: PlayView): ComponentChildren;
  /** With this, the HUD offers the drill, and opens it over the game. */
  renderDrill?(onClose: () => void): ComponentChildren;
  tournament?: TournamentView;
  children?: ComponentChildren;
}
