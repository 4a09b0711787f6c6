// What a room keeps for replays: only what cannot be worked out again. Whoever asks for the recording
// makes the replay from it, with the same `step`.
import { TICKS_PER_SECOND } from "../../motion/exact.ts";
import { hashWorld } from "../hash.ts";
import type { Input } from "../inputs.ts";
import type { World } from "../world.ts";
import { createTape, type Tape, tapeWeight, writeInput } from "./tape.ts";

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;
/**
 * A hole is recorded on reels, and only the last two are kept. A reel is full at this age, or at this
 * weight for each player: over two minutes of a cursor that never stops.
 */
export const REEL_TICKS = 5 * 60 * TICKS_PER_SECOND;
export const REEL_BYTES_PER_PLAYER = 12_000;
/** A small team has few cursors to share the cost of its putts and its aiming. */
const FEWEST_SHARES = 4;

export type Checkpoint = [tick: number, hash: string];

export interface Reel {
  /** The world without its course, as JSON, which is a fraction of its size as objects. */
  start: string;
  tape: Tape;
  /** By seat, at the start; then those of the people who join, in order. */
  names: string[];
  joiners: string[];
  /** Of the real match. The first is at the start, and a finished hole's last is at its end. */
  checkpoints: Checkpoint[];
}

/** A finished hole, as plain data that can go in a message. */
export interface Recording {
  courseId: string;
  reels: Reel[];
}

export interface Recorder {
  /** By seat. Whoever submits a `join` writes the name here first. */
  names: string[];
  reels: Reel[];
  last?: Recording;
}

export function createRecorder(): Recorder {
  return { names: [], reels: [] };
}

export function isHoleOver({ phase }: World): boolean {
  return phase === "sunk" || phase === "conceded" || phase === "finished";
}

function startReel({ names }: Recorder, world: World): Reel {
  return {
    start: JSON.stringify({ ...world, course: undefined }),
    tape: createTape(world.tick),
    names: names.slice(),
    joiners: [],
    checkpoints: [[world.tick, hashWorld(world)]],
  };
}

function isFull({ tape }: Reel, { tick, players }: World): boolean {
  const shares = Math.max(FEWEST_SHARES, players.length);
  return tick - tape.from >= REEL_TICKS || tapeWeight(tape) >= shares * REEL_BYTES_PER_PLAYER;
}

/** The hole that ended most recently, in this round or an earlier one. */
export function lastHole(recorder: Recorder, world: World): Recording | undefined {
  const reel = recorder.reels.at(-1);
  if (reel && isHoleOver(world)) {
    reel.checkpoints.push([world.tick, hashWorld(world)]);
    recorder.last = { courseId: world.courseId, reels: recorder.reels };
    recorder.reels = [];
  }
  return recorder.last;
}

/** Call before each `step`, with the same arguments. Practice is not recorded, nor is a hole cut short. */
export function record(recorder: Recorder, world: World, inputs: readonly Input[]): void {
  if (world.mode === "practice") return;
  if (isHoleOver(world)) {
    lastHole(recorder, world);
    return;
  }

  let reel = recorder.reels[recorder.reels.length - 1];
  if (!reel || isFull(reel, world)) {
    reel = startReel(recorder, world);
    recorder.reels = [...recorder.reels.slice(-1), reel];
  } else if ((world.tick - reel.tape.from) % CHECKPOINT_TICKS === 0) {
    reel.checkpoints.push([world.tick, hashWorld(world)]);
  }

  for (const input of inputs) {
    if (input.type === "start") recorder.reels = [];
    else writeInput(reel.tape, world.tick + 1, input);
    if (input.type === "join") reel.joiners.push(recorder.names[input.seat] ?? "");
  }
}
