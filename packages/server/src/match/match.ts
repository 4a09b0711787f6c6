import { randomInt } from "node:crypto";
import { type Bots, createBots } from "@oneball/shared/bots/bots";
import { BOT } from "@oneball/shared/bots/skill";
import { type ChallengeReferee, createChallengeReferee } from "@oneball/shared/challenges/referee";
import type { Hole } from "@oneball/shared/course/format";
import { createJudge, type Judge } from "@oneball/shared/judge/judge";
import type { GameEvent } from "@oneball/shared/match/events";
import type { Input, Round } from "@oneball/shared/match/inputs";
import { isAtRest } from "@oneball/shared/match/pucks";
import { createWorld } from "@oneball/shared/match/round";
import { step } from "@oneball/shared/match/step";
import { holeOf, type Player, type World } from "@oneball/shared/match/world";
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { PlayEvent } from "@oneball/shared/protocol/play-events";
import { createQueue, dequeue, enqueue, type InputQueue } from "@oneball/shared/protocol/queue";
import { createRecorder, type Recorder, record } from "@oneball/shared/replay/recorder";
import { type Pause, submitInPause } from "./pause.ts";
import { createResources, type Resources } from "./resources.ts";

/** A world and the inputs on their way to it. It knows nothing of sockets. */
export interface Match {
  world: World;
  /** How many new rounds its world has begun. */
  round: number;
  /** The last of them in which a hole was given up. */
  givenUpRound?: number;
  queue: InputQueue;
  pause?: Pause;
  /** Of all its pauses. */
  pausedTicks: number;
  recorder: Recorder;
  bots: Bots;
  judge: Judge;
  challenge: ChallengeReferee;
  resources: Resources;
  /** The last new round that was asked for, once it has been queued or refused. */
  starting?: Promise<unknown>;
  /** Until it is closed: the round that it has memory reserved for, and the hole whose layout it keeps. */
  held?: Pick<Round, "courseId" | "mode"> & { hole: Hole };
}

/** Throws `Refused` if there is no memory for the round. A match that shares resources must be closed. */
export function createMatch(round: Round, resources = createResources()): Match {
  const { reservations, layouts } = resources;
  const world = createWorld({ ...round, course: reservations.reserve(round) });
  layouts.hold(holeOf(world));
  return {
    world,
    round: 0,
    queue: createQueue(),
    pausedTicks: 0,
    recorder: createRecorder(),
    bots: createBots(randomInt(2 ** 31), BOT, layouts.routes),
    judge: createJudge(layouts.routes),
    challenge: createChallengeReferee(),
    resources,
    held: { courseId: round.courseId, mode: round.mode, hole: holeOf(world) },
  };
}

/** Gives back all that it has of the process's resources. It must not be advanced again. */
export function closeMatch(match: Match): void {
  const { held, resources } = match;
  if (!held) return;
  match.held = undefined;
  resources.reservations.release(held.courseId);
  resources.layouts.release(held.hole);
  resources.recordings.release(match.recorder);
  resources.botBudget.release(match.bots);
}

/** Throws `Refused` if there is no memory for the new round, and the one in play goes on. */
export function submitStart(match: Match, round: Round): void {
  const { held, resources } = match;
  // The room may have closed while the course was fetched.
  if (!held) return;
  const course = resources.reservations.reserve(round, held.courseId);
  held.courseId = round.courseId;
  held.mode = round.mode;
  enqueue(match.queue, match.world.tick, { type: "start", ...round, course });
  if (match.pause) match.pause.begun = false;
}

/**
 * Rounds start in the order in which they were asked for, however long each takes to find. One that is
 * found ends the pause in which it was asked for.
 */
export function startRound(
  match: Match,
  find: (last: Pick<Round, "courseId" | "mode">) => Promise<Round | undefined>,
): Promise<void> {
  const { pause } = match;
  const started = Promise.resolve(match.starting).then(async () => {
    const round = match.held && (await find(match.held));
    if (!round) return;
    submitStart(match, round);
    if (match.pause === pause) setPaused(match, false);
  });
  match.starting = started.catch(() => {});
  return started;
}

export function ticksIn(ms: number): number {
  return (ms * TICKS_PER_SECOND) / 1000;
}

/** The clock of what goes on through a pause, such as waiting for an idle host. */
export function roomTick({ world, pausedTicks }: Match): number {
  return world.tick + pausedTicks;
}

export function setPaused(match: Match, paused: boolean): void {
  match.pause = paused ? (match.pause ?? { begun: false, ticks: 0 }) : undefined;
}

export function submit(match: Match, input: Input, stamp?: number): void {
  if (match.pause) submitInPause(match, input);
  else enqueue(match.queue, match.world.tick, input, stamp);
}

function followHole(match: Match): void {
  const hole = holeOf(match.world);
  if (!match.held || hole === match.held.hole) return;
  match.resources.layouts.hold(hole);
  match.resources.layouts.release(match.held.hole);
  match.held.hole = hole;
}

function isMoving({ spring, keys }: Player): boolean {
  return keys !== 0 || !isAtRest(spring);
}

/** Steps one patch's worth of ticks. False if nothing happened but what runs by the clock, like orbiters. */
export function advance(match: Match): boolean {
  const { world, queue, recorder, pause } = match;
  if (pause?.begun) {
    pause.ticks += PATCH_TICKS;
    match.pausedTicks += PATCH_TICKS;
    return pause.ticks % TICKS_PER_SECOND === 0;
  }
  if (pause) pause.begun = true;
  const { phaseTick, turn } = world;
  let changed = world.phase === "rolling" || world.players.some(isMoving);
  for (let count = 0; count < PATCH_TICKS; count++) {
    const inputs = dequeue(queue, world.tick + 1);
    changed ||= inputs.length > 0;
    for (const { type } of inputs) if (type === "start") match.round++;
    for (const { type } of inputs) if (type === "giveUp") match.givenUpRound = match.round;
    record(recorder, world, inputs);
    const events: GameEvent[] = [];
    step(world, inputs, events);
    match.judge.observe(world, events);
    match.challenge.observe(world, events);
    followHole(match);
  }
  if (world.tick % TICKS_PER_SECOND === 0) match.resources.recordings.count(recorder);
  return changed || world.phaseTick !== phaseTick || world.turn !== turn;
}

/** Call once a patch interval. Returns what there is to tell of play since the last call. */
export function judgeTouches(match: Match): PlayEvent[] {
  if (match.pause) return [];
  const { events, inputs } = match.judge.rule(match.world);
  for (const input of inputs) submit(match, input);
  return events;
}

/** Call once a patch interval, after the patch has gone out. Their moves queue like anyone's. */
export function moveBots(match: Match): void {
  if (match.pause) return;
  for (const input of match.bots.act(match.world)) submit(match, input);
  match.resources.botBudget.request(match.bots);
}
