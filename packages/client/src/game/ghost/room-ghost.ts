import { strokesOn } from "@oneball/shared/match/scoring";
import { PACKED_GHOST } from "@oneball/shared/protocol/ghost";
import { useMemo } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { ghost as words } from "../../text/later.ts";
import type { HudState } from "../hud-state.ts";
import { type Ghost, strokesOf, unpackGhost } from "./format.ts";

/** The room's ghost, if it is of this course. */
export function useGhost(hud: HudState, courseId: string): Ghost | undefined {
  const ghost = useMemo(() => unpackGhost(hud.ghost), [hud.ghost]);
  return ghost?.courseId === courseId ? ghost : undefined;
}

/** For the host. An empty one ends the race. */
export function sendGhost(session: Session, packed: string): void {
  session.sendBytes?.(
    PACKED_GHOST,
    Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)),
  );
}

/** How the team stands against a ghost, over the holes that it has finished. */
export function raceLine({ holes }: Ghost, { card }: HudState): string {
  return words.lead(strokesOf(holes.slice(0, card.length)) - strokesOn(card));
}
