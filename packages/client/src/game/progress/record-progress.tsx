import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Session } from "../../net/session.ts";
import { Lazy } from "../../ui/lazy.tsx";
import type { HudState } from "../hud-state.ts";

/** A stroke of a full room has fewer. */
const KEPT_EVENTS = 32;

/** For someone with a seat. The recorder loads after the round's first putt, and the events wait for it. */
export function RecordProgress({ session, hud }: { session: Session; hud: HudState }): ComponentChildren {
  const [events] = useState<PlayEvent[]>([]);
  useLayoutEffect(
    () =>
      session.onEvent((event) => {
        if (events.push(event) > KEPT_EVENTS) events.shift();
      }),
    [session],
  );
  return (
    hud.strokes + hud.card.length > 0 && (
      <Lazy
        optional
        load={() => import("./recorder.tsx").then(({ Recorder }) => Recorder)}
        props={{ session, hud, events }}
      />
    )
  );
}
