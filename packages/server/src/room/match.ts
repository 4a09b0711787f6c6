import { randomInt } from "node:crypto";
import type { Hole } from "@oneball/shared/course/format";
import { type Bots, createBots } from "@oneball/shared/match/bots/bots";
import type { Input, Round } from "@oneball/shared/match/inputs";
import { isAtRest } from "@oneball/shared/match/pucks";
import { createRecorder, type Recorder, record } from "@oneball/shared/match/replay/recorder";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { holeOf, type Player, type World } from "@oneball/shared/match/world";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { createQueue, dequeue, enqueue, type InputQueue } from "@oneball/shared/protocol/queue";
import type { Spool } from "../replays/spool.ts";
import { holdLayout } from "./layouts.ts";

/** A world and the inputs on their way to it. It knows nothing of sockets. */
export interface Match {
  world: World;
  queue: InputQueue;
  recorder: Recorder;
  spool: Spool;
  bots: Bots;
  /** The hole whose layout this match is keeping in memory. */
  heldHole?: Hole;
}

export function createMatch(round: Round): Match {
  return {
    world: createWorld(round),
    queue: createQueue(),
    recorder: createRecorder(),
    spool: new Map(),
    bots: createBots(randomInt(2 ** 31)),
  };
}

export function submit({ world, queue }: Match, input: Input, stamp?: number): void {
  enqueue(queue, world.tick, input, stamp);
}

function isMoving({ spring, keys }: Player): boolean {
  return keys !== 0 || !isAtRest(spring);
}

/** Steps one patch's worth of ticks. False if nothing happened but what runs by the clock, like orbiters. */
export function advance(match: Match): boolean {
  const { world, queue, recorder } = match;
  const { phaseTick, turn } = world;
  let lively = world.phase === "rolling" || world.players.some(isMoving);
  for (let count = 0; count < PATCH_TICKS; count++) {
    const inputs = dequeue(queue, world.tick + 1);
    lively ||= inputs.length > 0;
    record(recorder, world, inputs);
    step(world, inputs);
  }
  holdLayout(match, holeOf(world));
  return lively || world.phaseTick !== phaseTick || world.turn !== turn;
}
