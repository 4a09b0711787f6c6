// A highlight with the part of its hole's recording that it needs. The page steps it again.
import type { Course } from "../course/format.ts";
import type { GameEvent } from "../match/events.ts";
import { step } from "../match/step.ts";
import { cloneWorld, type World } from "../match/world.ts";
import { readInputs } from "../replay/input-log.ts";
import type { Recording, RecordingSegment } from "../replay/recorder.ts";
import type { Award } from "./awards.ts";
import type { Highlight } from "./highlights.ts";

export interface Clip extends Highlight {
  segments: RecordingSegment[];
}

/** The answer to the request `highlights`. */
export interface Highlights {
  /** In the pause after a great hole. */
  hole?: Clip;
  /** From the end of the last hole. `incomplete` is whether any hole's recording has been lost. */
  round?: { clips: Clip[]; awards: Award[]; incomplete: boolean };
}

export interface BuiltClip extends Highlight {
  /** One for each tick from `from` to `to`. */
  worlds: World[];
  effects: GameEvent[];
  /** By seat. */
  names: string[];
}

/** False if the recording has lost its start, and this with it. */
export function isRecorded({ moments: [first] }: Highlight, { reels: [segment] }: Recording): boolean {
  return !!first && !!segment && segment.tape.from <= first.tick;
}

export function clipOf(highlight: Highlight, { reels }: Recording): Clip {
  const from = Math.max(highlight.from, (reels[0] as RecordingSegment).tape.from);
  const first = reels.findLastIndex(({ tape }) => tape.from <= from);
  return { ...highlight, from, segments: reels.slice(first).filter(({ tape }) => tape.from < highlight.to) };
}

/** Pauses after each tick, so that its caller can spread the work out. */
export function* buildClip({ segments, ...highlight }: Clip, course: Course): Generator<void, BuiltClip> {
  const first = segments[0] as RecordingSegment;
  const world: World = { ...JSON.parse(first.start), course };
  const inputs = segments.flatMap(({ tape }) => readInputs(tape));
  const joiners = segments.flatMap((segment) => segment.joiners);
  const clip: BuiltClip = { ...highlight, worlds: [], effects: [], names: [...first.names] };
  for (let next = 0; ; ) {
    const isShown = world.tick >= clip.from;
    if (isShown) clip.worlds.push(cloneWorld(world));
    if (world.tick >= clip.to) return clip;
    const start = next;
    while (inputs[next]?.tick === world.tick + 1) next++;
    const due = inputs.slice(start, next);
    for (const input of due) if (input.type === "join") clip.names[input.seat] = joiners.shift() ?? "";
    step(world, due, isShown ? clip.effects : undefined);
    yield;
  }
}
