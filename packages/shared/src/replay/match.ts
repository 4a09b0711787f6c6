// The part of a replay that only the rules that recorded it can read: a world, its inputs and its hashes.
import type { Course } from "../course/format.ts";
import type { GameEvents } from "../match/events.ts";
import { hashWorld } from "../match/hash.ts";
import type { Cursor, Input, StampedInput } from "../match/inputs.ts";
import { step } from "../match/step.ts";
import type { World } from "../match/world.ts";
import { readInputs } from "./input-log.ts";
import type { Checkpoint, Recording, RecordingSegment } from "./recorder.ts";

/** Cursors are nearly all of a file's inputs, so they go without their fields' names. */
export type InputRow =
  | [tick: number, seat: number, x: number, y: number, rest?: Omit<Cursor, "x" | "y">]
  | [tick: number, input: Input];

export interface RecordedMatch {
  start: Omit<World, "course">;
  inputs: InputRow[];
  /** In order, from the start to the tick at which the hole ended. */
  checkpoints: Checkpoint[];
}

/** The match did not go as it was recorded. */
export class Desync extends Error {
  readonly tick: number;
  /** The file contradicts itself, so no change of the rules can explain it. */
  readonly underAnyRules: boolean;

  constructor(tick: number, message: string, underAnyRules = false) {
    super(message);
    this.tick = tick;
    this.underAnyRules = underAnyRules;
  }
}

function toRow({ tick, ...input }: StampedInput): InputRow {
  if (input.type !== "cursor") return [tick, input];
  const { type, seat, x, y, ...rest } = input;
  return Object.keys(rest).length > 0 ? [tick, seat, x, y, rest] : [tick, seat, x, y];
}

function toInput(row: InputRow): Input {
  return row.length === 2 ? row[1] : { type: "cursor", seat: row[1], x: row[2], y: row[3], ...row[4] };
}

/** Pauses after each segment. */
export function* matchOf({ reels: segments }: Recording): Generator<0, RecordedMatch> {
  const inputs: InputRow[] = [];
  for (const { tape } of segments) {
    for (const input of readInputs(tape)) inputs.push(toRow(input));
    yield 0;
  }
  return {
    start: JSON.parse((segments[0] as RecordingSegment).start),
    inputs,
    checkpoints: segments.flatMap(({ checkpoints }) => checkpoints),
  };
}

/**
 * Plays the match again, up to its last checkpoint. Yields one world, changed in place, at the start and
 * after each tick, with that tick's inputs. Throws a `Desync` at the first checkpoint that differs.
 */
export function* rerun(
  course: Course,
  match: RecordedMatch,
  events?: GameEvents,
): Generator<[World, Input[]]> {
  const world: World = { ...JSON.parse(JSON.stringify(match.start)), course };
  let inputs: Input[] = [];
  let next = 0;
  for (const [index, [tick, recorded]] of match.checkpoints.entries()) {
    while (world.tick < tick) {
      yield [world, inputs];
      inputs = [];
      while (match.inputs[next]?.[0] === world.tick + 1)
        inputs.push(toInput(match.inputs[next++] as InputRow));
      step(world, inputs, events);
    }
    const hash = hashWorld(world);
    if (hash !== recorded) {
      const which = `Checkpoint ${index + 1} of ${match.checkpoints.length}`;
      throw new Desync(tick, `${which} differs: recorded ${recorded}, replayed ${hash}.`, index === 0);
    }
  }
  yield [world, inputs];
}
