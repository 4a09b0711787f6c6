// What a room would answer at the end of a hole and of a round.
import type { Clip, Highlights } from "@oneball/shared/ending/clip";
import type { HighlightKind } from "@oneball/shared/ending/highlights";
import { DEEDS } from "@oneball/shared/protocol/deeds";
import { createInputLog } from "@oneball/shared/replay/input-log";
import { NAMES, state } from "./states.ts";

export function clip(kind: HighlightKind, people: number): Clip {
  const { world } = state();
  const { tick } = world;
  const start = JSON.stringify({ ...world, course: undefined });
  return {
    ...{ kind, hole: 0, from: tick, to: tick + 60, events: [], merit: 0 },
    moments: NAMES.slice(1, people + 1).map((name, seat) => ({ type: "touch", tick, seat, name })),
    segments: [{ start, tape: createInputLog(tick), names: NAMES, joiners: [], checkpoints: [] }],
  };
}

export function round(people: number, clips: Clip[] = [], incomplete = false): Highlights {
  const awards = NAMES.slice(0, people).map((name, seat) => ({
    name,
    seat,
    bot: false,
    deed: DEEDS[seat % DEEDS.length],
    count: 12,
  }));
  return { round: { clips, awards, incomplete } };
}
