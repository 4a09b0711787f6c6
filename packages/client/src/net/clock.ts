// Which tick to play at a given time. Every time here is in milliseconds, on any steady clock.
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The estimate uses the patches of this long, so it takes as long to follow a server that has stalled. */
const WINDOW_MS = 1000;
/** A gap between patches counts as no longer than this, so that a stalled link erases nothing. */
const LONGEST_GAP_MS = 100;
const ROUND_TRIP_SAMPLES = 4;
/** The least and the most that an input is sent early by. */
const MIN_MARGIN_MS = 12;
const MAX_MARGIN_MS = 100;
/**
 * A patch's ticks are stepped together, so a cursor that leaves as the first is drawn has three to spare.
 * Two come off the lead, since every tick of lead is one more to extrapolate the others' pucks for.
 */
const SLACK_MS = 2 * TICK_MS;
/** The game runs at most this much fast or slow to reach the right tick, and jumps if it is further off. */
const SLEW = 0.05;
const JUMP_MS = 150;

export interface Clock {
  /** For each recent patch: its tick's time less the time at which it came. The quickest has the largest. */
  patches: { offset: number; receiveTime: number }[];
  /** The sum of the gaps between patches, and when the last one came. */
  receiveTime: number;
  lastPatchAt: number;
  roundTrips: number[];
  /** How many ticks ahead of a patch the game should be when that patch comes. */
  lead: number;
  /** The ticks by which that falls short of a round trip and the margin. */
  slack: number;
  /** Game time less local time: the target, and as it was at `readAt`. */
  targetOffset: number;
  offset: number;
  readAt: number;
}

export function createClock(): Clock {
  return {
    patches: [],
    receiveTime: 0,
    lastPatchAt: 0,
    roundTrips: [],
    lead: 0,
    slack: 0,
    targetOffset: 0,
    offset: -Infinity,
    readAt: 0,
  };
}

/** The quickest recent one: slower ones measure a stall or a busy page. */
export function roundTrip({ roundTrips }: Clock): number {
  return roundTrips.length > 0 ? Math.min(...roundTrips) : 0;
}

/** Leads the patches by a round trip, and by a margin that grows with their jitter. */
function updateLead(clock: Clock): void {
  const offsets = clock.patches.map(({ offset }) => offset).sort((a, b) => b - a);
  const quickest = offsets[0] ?? 0;
  // Stalls are too long to cover, so the slowest patches have no say.
  const jitter = quickest - (offsets[Math.floor((offsets.length - 1) * 0.6)] ?? 0);
  const neededMs = roundTrip(clock) + Math.min(MIN_MARGIN_MS + 1.5 * jitter, MAX_MARGIN_MS);
  const leadMs = Math.max(0, neededMs - SLACK_MS);
  clock.slack = (neededMs - leadMs) / TICK_MS;
  clock.lead = leadMs / TICK_MS;
  clock.targetOffset = quickest + leadMs;
}

export function notePatch(clock: Clock, tick: number, now: number): void {
  clock.receiveTime += clamp(now - clock.lastPatchAt, 0, LONGEST_GAP_MS);
  clock.lastPatchAt = now;
  clock.patches = clock.patches.filter(({ receiveTime }) => receiveTime > clock.receiveTime - WINDOW_MS);
  clock.patches.push({ offset: tick * TICK_MS - now, receiveTime: clock.receiveTime });
  updateLead(clock);
}

export function noteRoundTrip(clock: Clock, ms: number): void {
  if (clock.roundTrips.length === 0) clock.offset = -Infinity;
  clock.roundTrips = [...clock.roundTrips, ms].slice(-ROUND_TRIP_SAMPLES);
  updateLead(clock);
}

/** With a fraction. An input sent now reaches the server before it steps the tick that is `slack` after this. */
export function tickAt(clock: Clock, now: number): number {
  // A frame's time is that of its start, which can be earlier than an event's that came before it.
  const elapsed = Math.max(0, now - clock.readAt);
  const error = clock.targetOffset - clock.offset;
  clock.readAt += elapsed;
  if (Math.abs(error) > JUMP_MS) clock.offset = clock.targetOffset;
  else clock.offset += clamp(error, -SLEW * elapsed, SLEW * elapsed);
  return (clock.readAt + clock.offset) / TICK_MS;
}
