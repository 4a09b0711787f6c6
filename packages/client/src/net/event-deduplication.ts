// The same bounce is predicted again after every patch, and must be heard once.
import { type Moment, type MomentKind, report } from "@oneball/shared/match/events";
import { playerAt, type World } from "@oneball/shared/match/world";
import { length, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";

/** These change the score, so they wait for the server. */
const VERDICTS = ["sunk", "splash", "fall"] as const;
/** Two moments of one kind and seat are the same one if they are this many ticks apart, or fewer. */
const SAME_TICKS = 6;
/** A player has one putt or touch in a stroke, so these can move further and still be known. */
const SAME_DEED_TICKS = TICKS_PER_SECOND / 2;
/** Older news, such as a hidden tab collects, is not worth telling. */
const STALE_TICKS = 2 * TICKS_PER_SECOND;

export interface Telling {
  told: Moment[];
  /** From the server's worlds, since the last frame. */
  confirmed: Moment[];
}

function isVerdict(kind: string): kind is MomentKind {
  return VERDICTS.some((verdict) => verdict === kind);
}

function isSame(a: Moment, b: Moment): boolean {
  const within = a.kind === "putt" || a.kind === "touch" ? SAME_DEED_TICKS : SAME_TICKS;
  return a.kind === b.kind && a.seat === b.seat && Math.abs(a.tick - b.tick) <= within;
}

/** Notes what the server did between two of its worlds that no prediction is sure to have shown. */
export function noteConfirmed(telling: Telling, before: World, after: World): void {
  const moments = telling.confirmed.filter(({ tick }) => tick > after.tick - STALE_TICKS);
  telling.confirmed = moments;
  if (before.holeTick !== after.holeTick) return;
  const { phase, phaseTick, putter } = after;
  if (phaseTick > before.tick) {
    if (phase === "rolling") report(moments, { ...after, tick: phaseTick }, "putt", undefined, putter);
    else if (isVerdict(phase)) report(moments, after, phase, length(before.ball.vx, before.ball.vy), putter);
  }
  for (const { seat, spent } of after.players)
    if (spent && !playerAt(before, seat)?.spent) report(moments, after, "touch", undefined, seat);
  if (after.gates.some((open, index) => open !== before.gates[index])) report(moments, after, "gate", 0);
}

/** What has happened up to this tick, and has not been told yet. */
export function tell(telling: Telling, predicted: Moment[], tick: number): Moment[] {
  const due = predicted.filter((moment) => moment.tick <= tick && !isVerdict(moment.kind));
  const fresh: Moment[] = [];
  telling.told = telling.told.filter((moment) => moment.tick > tick - STALE_TICKS);
  for (const moment of [...telling.confirmed.splice(0), ...due]) {
    if (moment.tick <= tick - STALE_TICKS) continue;
    const known = telling.told.find((other) => isSame(moment, other));
    if (known) known.tick = moment.tick;
    else {
      telling.told.push({ ...moment });
      fresh.push(moment);
    }
  }
  return fresh;
}
