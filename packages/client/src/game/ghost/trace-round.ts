import { rulesOf } from "@oneball/shared/match/modes/table";
import { NOBODY } from "@oneball/shared/match/world";
import type { Session } from "../../net/session.ts";
import { withTimeout } from "../../net/timeout.ts";
import { finishInSlices } from "../../replay/slices.ts";
import type { GhostHole } from "./format.ts";
import { createTracer, type Tracer, traceRecording } from "./trace.ts";

/**
 * Traces the round in play from the confirmed state, and calls back when it has every hole. Only for a hole that
 * this page did not see whole does it ask the room for a recording. Returns the undo.
 */
export function traceRound(
  session: Session,
  onTraced: (holes: GhostHole[], players: number) => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  const holes: Promise<GhostHole | undefined>[] = [];
  /** The most at any time, so that a round stays a team's when a friend leaves. */
  let players = 0;
  let live: { index: number; tracer: Tracer } | undefined;

  async function fetchHole(index: number): Promise<GhostHole | undefined> {
    // One at a time, since the room makes each member wait between two.
    await holes[index - 1];
    signal.throwIfAborted();
    const kept = await withTimeout(() => session.recording(index), signal);
    return kept && finishInSlices(traceRecording(kept.recording, kept.course), signal);
  }

  function follow(): void {
    const confirmed = session.confirmed();
    if (session.link().name !== "playing" || !confirmed || confirmed.seat === NOBODY) {
      live = undefined;
      return;
    }
    const { world } = confirmed;
    if (!rulesOf(world.mode).scored) return;
    players = Math.max(players, world.players.length);
    if (world.strokes === 0) live = { index: world.hole, tracer: createTracer() };
    if (live?.index === world.hole) live.tracer.add(world);

    while (holes.length < world.card.length) {
      const index = holes.length;
      const seen = live?.index === index && index === world.hole ? live.tracer.hole : undefined;
      // Between two holes the player may want that recording, and would have to wait for it.
      if (!seen && index === world.hole && index < world.course.holes.length - 1) return;
      holes.push(seen ? Promise.resolve(seen) : fetchHole(index).catch(() => undefined));
      if (seen) live = undefined;
      if (holes.length < world.course.holes.length) continue;
      void Promise.all(holes).then((all) => all.every((hole) => !!hole) && onTraced(all, players));
    }
  }

  follow();
  signal.addEventListener("abort", session.subscribe(follow));
  return () => controller.abort();
}
