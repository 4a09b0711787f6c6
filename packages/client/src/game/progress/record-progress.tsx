import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { text, withWords } from "../../text/text.ts";
import { lazy } from "../../ui/lazy.tsx";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";

/** A stroke of a full room has fewer. */
const KEPT_EVENTS = 32;

/** Play goes on without it, so the player has to be told. */
const Recorder = lazy(async () => {
  try {
    return (await withWords(import("./recorder.tsx"))).Recorder;
  } catch (error) {
    toast(text.trouble.notLoaded.join(". "));
    throw error;
  }
});

/** For someone with a seat. The recorder loads after the round's first putt, and the events wait for it. */
export function RecordProgress({ session, hud }: GameProps): ComponentChildren {
  const [events] = useState<PlayEvent[]>([]);
  useLayoutEffect(
    () =>
      session.onEvent((event) => {
        if (events.push(event) > KEPT_EVENTS) events.shift();
      }),
    [session],
  );
  return (
    hud.strokes + hud.card.length > 0 && <Recorder optional session={session} hud={hud} events={events} />
  );
}
