// What a member can ask for with `room.request`. Each answer goes to them alone.
import type { Highlights } from "@oneball/shared/ending/clip";
import { lastHole, type Recording } from "@oneball/shared/replay/recorder";
import { highlightsOf, isBeingJudged } from "./ending.ts";
import type { Game } from "./game.ts";

/** `allow` counts the request against the limits, and says whether it is within them. */
export const requests = {
  replay(
    { match: { recorder, world } }: Game,
    allow: () => boolean,
    payload: unknown,
  ): Recording | "tooSoon" | null {
    const last = lastHole(recorder, world);
    const { hole } = Object(payload);
    const recording = hole === undefined ? last : recorder.round.get(hole);
    if (!recording) return null;
    return allow() ? recording : "tooSoon";
  },

  highlights(game: Game, allow: () => boolean): Highlights | "tooSoon" {
    return !isBeingJudged(game) && allow() ? highlightsOf(game) : "tooSoon";
  },
};
