// What a room keeps for replays: only what cannot be worked out again. Whoever asks for the recording
// makes the replay from it, with the same `step`.

import { hashWorld } from "../match/hash.ts";
import type { Input } from "../match/inputs.ts";
import { rulesOf } from "../match/modes/table.ts";
import type { World } from "../match/world.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { NamedEvent } from "../protocol/play-events.ts";
import { createInputLog, type InputLog, inputLogBytes, writeInput } from "./input-log.ts";

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;
/** A hole is recorded in segments, so that the oldest can be dropped. One is full at this age or this size. */
export const RECORDING_SEGMENT_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const RECORDING_SEGMENT_BYTES = 32_000;
/**
 * A hole is kept whole up to both of these, which are what a replay file has room for. The bytes are
 * over 20 minutes of 16 cursors that never rest.
 */
export const RECORDING_TICKS = 54 * 60 * TICKS_PER_SECOND;
export const RECORDING_BYTES = 2_500_000;
/** For the holes before the last: 18 of nearly two minutes each, with 16 cursors that never rest. */
export const EARLIER_HOLES_BYTES = 4_000_000;
/** What V8 takes for a segment's objects with 16 names, for a checkpoint, and for one more name. */
const SEGMENT_OVERHEAD_BYTES = 2500;
const CHECKPOINT_BYTES = 120;
const EVENT_BYTES = 240;
/** A name's size would be less. This also keeps the joins of a recording within a replay file's limit. */
const JOINER_BYTES = 320;

export type Checkpoint = [tick: number, hash: string];

export interface RecordingSegment {
  /** The world without its course, as JSON, which is a fraction of its size as objects. */
  start: string;
  /** The inputs. This is their name on the wire. */
  tape: InputLog;
  /** By seat, at the start; then those of the people who join, in order. */
  names: string[];
  joiners: string[];
  /** Of the real match. The first is at the start, and a finished hole's last is at its end. */
  checkpoints: Checkpoint[];
}

/** A finished hole, as plain data that can go in a message. */
export interface Recording {
  courseId: string;
  /** The segments. This is their name on the wire. */
  reels: RecordingSegment[];
  /** Its putts, judged touches, penalties and sink, once the room has them all. */
  events?: NamedEvent[];
}

export interface Recorder {
  /** By seat. Whoever submits a `join` writes the name here first. */
  names: string[];
  segments: RecordingSegment[];
  last?: Recording;
  /** The finished holes of this round that are still kept, by their index, the oldest first. */
  round: Map<number, Recording>;
  /** The same of the round before, until the room clears it. Its team may still be signing it. */
  previousRound: Map<number, Recording>;
}

export function createRecorder(): Recorder {
  return { names: [], segments: [], round: new Map(), previousRound: new Map() };
}

export function isHoleOver({ phase }: World): boolean {
  return phase === "sunk" || phase === "conceded" || phase === "finished";
}

function startSegment({ names }: Recorder, world: World): RecordingSegment {
  return {
    start: JSON.stringify({ ...world, course: undefined }),
    tape: createInputLog(world.tick),
    names: names.slice(),
    joiners: [],
    checkpoints: [[world.tick, hashWorld(world)]],
  };
}

function grownBytes({ tape, joiners }: RecordingSegment): number {
  return inputLogBytes(tape) + joiners.length * JOINER_BYTES;
}

/** The memory that these take, on the heap and off it. */
export function bytesOf(segments: readonly RecordingSegment[]): number {
  return segments.reduce(
    (sum, segment) =>
      sum +
      SEGMENT_OVERHEAD_BYTES +
      segment.start.length +
      segment.checkpoints.length * CHECKPOINT_BYTES +
      grownBytes(segment),
    0,
  );
}

function recordingBytes({ reels, events = [] }: Recording): number {
  return bytesOf(reels) + events.length * EVENT_BYTES;
}

function earlierBytes({ round, previousRound, last }: Recorder): number {
  let bytes = 0;
  for (const recording of [...previousRound.values(), ...round.values()])
    if (recording !== last) bytes += recordingBytes(recording);
  return bytes;
}

export function recordedBytes(recorder: Recorder): number {
  const { segments, last } = recorder;
  return bytesOf(segments) + (last ? recordingBytes(last) : 0) + earlierBytes(recorder);
}

function dropOldestHole({ round, previousRound, last }: Recorder): boolean {
  const holes = previousRound.size > 0 ? previousRound : round;
  const [oldest] = holes;
  return oldest !== undefined && oldest[1] !== last && holes.delete(oldest[0]);
}

/**
 * Drops the oldest hole or, with only the last and the one in play left, the start of the larger.
 * False if each is down to one segment, which it always keeps.
 */
export function shorten(recorder: Recorder): boolean {
  if (dropOldestHole(recorder)) return true;
  const { segments, last } = recorder;
  const [larger] = [last?.reels ?? [], segments]
    .filter(({ length }) => length > 1)
    .sort((a, b) => bytesOf(b) - bytesOf(a));
  return larger?.shift() !== undefined;
}

function addSegment(recorder: Recorder, world: World): RecordingSegment {
  const { segments } = recorder;
  const segment = startSegment(recorder, world);
  segments.push(segment);
  while (
    world.tick - (segments[0] as RecordingSegment).tape.from >= RECORDING_TICKS ||
    bytesOf(segments) > RECORDING_BYTES
  )
    segments.shift();
  return segment;
}

/** The hole that ended most recently, in this round or an earlier one. */
export function lastHole(recorder: Recorder, world: World): Recording | undefined {
  const segment = recorder.segments.at(-1);
  if (segment && isHoleOver(world)) {
    segment.checkpoints.push([world.tick, hashWorld(world)]);
    recorder.last = { courseId: world.courseId, reels: recorder.segments };
    recorder.segments = [];
    recorder.round.set(world.hole, recorder.last);
    while (earlierBytes(recorder) > EARLIER_HOLES_BYTES && dropOldestHole(recorder));
  }
  return recorder.last;
}

/** A round may be left for the warm-up green, and taken up again with its card. */
function startsAfresh(input: Input): boolean {
  return input.type === "start" && rulesOf(input.mode).scored && !input.card?.length;
}

/** Call before each `step`, with the same arguments. Practice is not recorded, nor is a hole cut short. */
export function record(recorder: Recorder, world: World, inputs: readonly Input[]): void {
  if (isHoleOver(world)) lastHole(recorder, world);
  if (inputs.some(startsAfresh)) [recorder.previousRound, recorder.round] = [recorder.round, new Map()];
  if (!rulesOf(world.mode).scored || isHoleOver(world)) return;

  let segment = recorder.segments[recorder.segments.length - 1];
  if (
    !segment ||
    world.tick - segment.tape.from >= RECORDING_SEGMENT_TICKS ||
    grownBytes(segment) >= RECORDING_SEGMENT_BYTES
  ) {
    segment = addSegment(recorder, world);
  } else if ((world.tick - segment.tape.from) % CHECKPOINT_TICKS === 0) {
    segment.checkpoints.push([world.tick, hashWorld(world)]);
  }

  for (const input of inputs) {
    if (input.type === "start") recorder.segments = [];
    else writeInput(segment.tape, world.tick + 1, input);
    if (input.type === "join") segment.joiners.push(recorder.names[input.seat] ?? "");
  }
}
