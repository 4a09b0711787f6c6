// A client's whole view of play, with no socket or timer in it: every call is told the time.
import type { Cursor, Roll } from "@oneball/shared/match/inputs";
import { NOBODY, type World } from "@oneball/shared/match/world";
import { distance, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { cursorTicks } from "@oneball/shared/protocol/rate";
import { applyCursor } from "./blend.ts";
import { type Clock, createClock, notePatch, TICK_MS, tickAt } from "./clock.ts";
import { KEPT_WORLDS } from "./cursor-history.ts";
import { noSmoothing, type Smoothing, smoothedWorld, smoothInto } from "./error-smoothing.ts";
import { type EventHistory, noteConfirmed, takeNewEvents } from "./event-deduplication.ts";
import { extrapolateCursors } from "./extrapolation.ts";
import { slewDelay, wantedDelay } from "./input-delay.ts";
import { interpolateCursors } from "./interpolation.ts";
import {
  acknowledge,
  createOutbox,
  forgetStamps,
  type Move,
  movesToPredict,
  type Outbox,
  patchStart,
  queueCursor,
  takeCursor,
} from "./outbox.ts";
import type { Frame } from "./session.ts";
import { addMove, startTimeline, type Timeline, worldAt } from "./timeline.ts";

/** A page that wakes may have thousands of patches waiting. Nothing is predicted from one this old. */
const BACKLOG_TICKS = 1.5 * TICKS_PER_SECOND;

export interface Predictor {
  send(move: Move): void;
  clock: Clock;
  outbox: Outbox;
  /** The server's last few worlds, the newest first. */
  worlds: [World, ...World[]];
  timeline: Timeline;
  smoothing: Smoothing;
  eventHistory: EventHistory;
  /** The last one drawn. */
  rendered?: World;
  /** The tick being played, with a fraction. */
  tick: number;
  /** Inputs are stamped for this many ticks after it. */
  delay: number;
  /** In a pause the page stays at the tick that it had reached, which is where it goes on from. */
  paused?: boolean;
  /** Whether the room is, as its state says. */
  sparse?: boolean;
}

/** Starts from the first world of a connection. */
export function createPredictor(world: World, seat: number, now: number, send: Predictor["send"]): Predictor {
  const clock = createClock();
  notePatch(clock, world.tick, now);
  return {
    send,
    clock,
    outbox: createOutbox(),
    worlds: [world],
    timeline: startTimeline(world, seat, [], new Map()),
    smoothing: noSmoothing(world.tick),
    eventHistory: { emitted: [], confirmed: [] },
    tick: world.tick,
    delay: 0,
  };
}

/** The drawn world lies between two ticks, and this is the later one. */
export function drawnTick({ tick }: Predictor): number {
  return Math.floor(tick) + 1;
}

/** The first tick that an input made now can be for. */
function inputTick({ tick, delay }: Predictor): number {
  return Math.floor(tick + delay) + 1;
}

/** How many ticks ahead of a patch the drawn world is when that patch comes. */
export function drawnLead({ clock, delay }: Predictor): number {
  return clock.lead - delay;
}

function sendMove(predictor: Predictor, move: Move): void {
  predictor.outbox.sent.push(move);
  addMove(predictor.timeline, move);
  predictor.send(move);
}

/** Moves on to this time, and sends the cursor if it is due. */
export function advance(predictor: Predictor, now: number): void {
  if (predictor.paused) return;
  const { clock, timeline, delay } = predictor;
  const clockTick = tickAt(clock, now);
  const wanted = wantedDelay(timeline.base, timeline.seat, clock.lead);
  predictor.delay = slewDelay(delay, wanted, clockTick - predictor.tick - delay);
  const tick = clockTick - predictor.delay;
  const setBack = tick < predictor.tick - 1;
  predictor.tick = tick;
  if (setBack) {
    predictor.smoothing = noSmoothing(tick);
    forgetStamps(predictor.outbox, inputTick(predictor));
  }
  const every = cursorTicks(predictor.worlds[0], predictor.timeline.seat, predictor.sparse);
  const cursor = takeCursor(predictor.outbox, inputTick(predictor), every);
  if (cursor) sendMove(predictor, cursor);
}

/** How long from the last call until `advance` has a cursor to send, in milliseconds. */
export function untilDue({ outbox, tick, delay }: Predictor): number | undefined {
  return outbox.pending && (outbox.pending.tick - 1 - tick - delay) * TICK_MS;
}

/** Call before `receive`. The server drops what comes in a pause, and its ticks no longer keep time. */
export function setPaused(predictor: Predictor, paused: boolean): void {
  if (paused === Boolean(predictor.paused)) return;
  predictor.paused = paused;
  predictor.outbox = createOutbox();
  if (!paused) Object.assign(predictor.clock, { patches: [], offset: -Infinity });
}

/** Starts again from the server's newest world. Returns how far that moved the predicted ball, in centimetres. */
export function receive(predictor: Predictor, world: World, seat: number, now: number): number {
  const { outbox, timeline: last, worlds } = predictor;
  notePatch(predictor.clock, world.tick, now);
  advance(predictor, now);
  acknowledge(outbox, world, seat);
  noteConfirmed(predictor.eventHistory, last.base, world);
  predictor.worlds = predictor.paused ? [world] : [world, ...worlds.slice(0, KEPT_WORLDS - 1)];
  predictor.timeline = startTimeline(
    world,
    seat,
    movesToPredict(outbox, world),
    extrapolateCursors(predictor.worlds, seat, predictor.sparse),
  );

  const newHole = world.holeTick !== last.base.holeTick;
  // A new hole parks the puck, so the same cursor has to be sent again.
  if (newHole) outbox.latest = outbox.pending;
  if (newHole || predictor.tick - world.tick > BACKLOG_TICKS) {
    predictor.smoothing = noSmoothing(predictor.tick);
    return 0;
  }
  predictor.smoothing = smoothInto(predictor.timeline, last, predictor.smoothing, predictor.tick);
  const tick = drawnTick(predictor);
  return distance(worldAt(last, tick).ball, worldAt(predictor.timeline, tick).ball);
}

export function steer(predictor: Predictor, cursor: Cursor, now: number): void {
  if (predictor.timeline.seat === NOBODY || predictor.paused) return;
  advance(predictor, now);
  queueCursor(predictor.outbox, cursor, inputTick(predictor));
}

/** A putt goes out at once, for the first tick that it can have or, if it would miss that, one or two later. */
export function roll(predictor: Predictor, { x, y, force }: Roll, now: number): void {
  if (predictor.timeline.seat === NOBODY || predictor.paused) return;
  const { latest } = predictor.outbox;
  // An aim that came after the putt would take it back in `together`.
  if (latest) steer(predictor, { ...latest, aim: undefined }, now);
  else advance(predictor, now);
  const arrival = Math.floor(predictor.tick + predictor.delay + predictor.clock.slack) + 1;
  const tick = Math.max(inputTick(predictor), patchStart(arrival));
  sendMove(predictor, { type: "roll", x, y, force, tick });
  Object.assign(predictor.smoothing, { tick: predictor.tick, ballLag: drawnTick(predictor) - tick });
}

export function draw(predictor: Predictor, now: number): Omit<Frame, "pings"> {
  advance(predictor, now);
  const { timeline, smoothing, outbox, tick } = predictor;
  const world = smoothedWorld(timeline, smoothing, tick);
  const newest = outbox.pending ?? outbox.sent.findLast((move) => move.type === "cursor");
  if (newest) applyCursor(world, timeline.seat, newest);
  if (predictor.rendered)
    interpolateCursors(world, predictor.rendered, timeline.seat, predictor.worlds, predictor.sparse);
  predictor.rendered = world;
  const ballTick = Math.floor(drawnTick(predictor) - smoothing.ballLag);
  const exact = worldAt(timeline, ballTick);
  return { world, exact, events: takeNewEvents(predictor.eventHistory, timeline.events, ballTick), timeline };
}
