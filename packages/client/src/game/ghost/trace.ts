import type { Course } from "@oneball/shared/course/format";
import type { World } from "@oneball/shared/match/world";
import type { Track } from "@oneball/shared/replay/format";
import { matchOf, rerun } from "@oneball/shared/replay/match";
import { ballAt, stateAt } from "@oneball/shared/replay/playback";
import type { Recording } from "@oneball/shared/replay/recorder";
import type { GhostHole } from "./format.ts";

export interface Tracer {
  hole: GhostHole;
  /** Takes one hole's worlds in order. Every third tick is often enough. */
  add(world: Pick<World, "tick" | "phase" | "phaseTick" | "strokes" | "ball">): void;
}

export function createTracer(): Tracer {
  const hole: GhostHole = { starts: [], path: [] };
  const { starts, path } = hole;
  /** While the ball rolls: when it was struck, in the world and on the path. */
  let putt: { tick: number; start: number } | undefined;
  const end = (): number => path.at(-1)?.[0] ?? -1;

  return {
    hole,
    add({ tick, phase, phaseTick, strokes, ball: { x, y, z } }) {
      const sample = (at: number): unknown => at > end() && path.push([at, x, y, z]);
      if (putt && putt.tick !== phaseTick) {
        if (phase !== "rolling") sample(Math.max(end() + 1, putt.start + phaseTick - putt.tick + 1));
        putt = undefined;
      }
      if (path.length === 0) sample(0);
      while (starts.length < strokes) starts.push(end());
      if (phase === "rolling") {
        putt ??= { tick: phaseTick, start: end() };
        // The ball moves in the tick in which it is struck.
        sample(putt.start + tick - putt.tick + 1);
      }
      // After a penalty it is put somewhere else.
      else if (phase === "aiming" && (x !== path.at(-1)?.[1] || y !== path.at(-1)?.[2])) sample(end() + 1);
    },
  };
}

/** Yields after each tick, so that its caller can spread the work out. */
export function* traceRecording(recording: Recording, course: Course): Generator<unknown, GhostHole> {
  const tracer = createTracer();
  for (const [world] of rerun(course, yield* matchOf(recording))) yield tracer.add(world);
  return tracer.hole;
}

export function* traceTrack(track: Track): Generator<unknown, GhostHole> {
  const tracer = createTracer();
  for (let tick = track.from; tick <= track.to; tick++)
    yield tracer.add({ ...stateAt(track, tick), tick, ball: ballAt(track, tick) });
  return tracer.hole;
}
