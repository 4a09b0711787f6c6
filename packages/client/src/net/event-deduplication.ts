// The same bounce is predicted again after every patch, and must be shown and sounded once.
import { type GameEvent, type GameEventKind, report } from "@oneball/shared/match/events";
import { NOBODY, playerAt, type World } from "@oneball/shared/match/world";
import { length, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";

/** These change the score, so they wait for the server. */
const SCORING = ["sunk", "splash", "fall"] as const;
/** Two events of one kind and seat are the same one if they are this many ticks apart, or fewer. */
const SAME_TICKS = 6;
/** A player has one putt or touch in a stroke, so these can move further and still be known. */
const SAME_ACTION_TICKS = TICKS_PER_SECOND / 2;
/** Older events, such as a hidden tab collects, are dropped. */
const STALE_TICKS = 2 * TICKS_PER_SECOND;

export interface EventHistory {
  emitted: GameEvent[];
  /** From the server's worlds, since the last frame. */
  confirmed: GameEvent[];
}

function isScoring(kind: string): kind is GameEventKind {
  return SCORING.some((scoring) => scoring === kind);
}

function isSame(a: GameEvent, b: GameEvent): boolean {
  const within = a.kind === "putt" || a.kind === "touch" ? SAME_ACTION_TICKS : SAME_TICKS;
  return a.kind === b.kind && a.seat === b.seat && Math.abs(a.tick - b.tick) <= within;
}

/** Notes what the server did between two of its worlds that no prediction is sure to have shown. */
export function noteConfirmed(eventHistory: EventHistory, before: World, after: World): void {
  const events = eventHistory.confirmed.filter(({ tick }) => tick > after.tick - STALE_TICKS);
  eventHistory.confirmed = events;
  if (before.holeTick !== after.holeTick) return;
  const { phase, phaseTick, putter } = after;
  if (phaseTick > before.tick) {
    if (phase === "rolling") report(events, { ...after, tick: phaseTick }, "putt", undefined, putter);
    else if (isScoring(phase)) report(events, after, phase, length(before.ball.vx, before.ball.vy), putter);
  }
  // A putt spends its player's puck too.
  const struckBy = phaseTick > before.tick ? putter : NOBODY;
  for (const { seat, spent } of after.players)
    if (spent && seat !== struckBy && !playerAt(before, seat)?.spent)
      report(events, after, "touch", undefined, seat);
  if (after.gates.some((open, index) => open !== before.gates[index])) report(events, after, "gate", 0);
}

/** The events up to this tick that have not been emitted yet. */
export function takeNewEvents(eventHistory: EventHistory, predicted: GameEvent[], tick: number): GameEvent[] {
  const due = predicted.filter((event) => event.tick <= tick && !isScoring(event.kind));
  const fresh: GameEvent[] = [];
  eventHistory.emitted = eventHistory.emitted.filter((event) => event.tick > tick - STALE_TICKS);
  for (const event of [...eventHistory.confirmed.splice(0), ...due]) {
    if (event.tick <= tick - STALE_TICKS) continue;
    const known = eventHistory.emitted.find((other) => isSame(event, other));
    if (known) known.tick = event.tick;
    else {
      eventHistory.emitted.push({ ...event });
      fresh.push(event);
    }
  }
  return fresh;
}
