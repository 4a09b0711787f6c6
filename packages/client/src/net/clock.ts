// Which tick to play at a given moment. Every time here is in milliseconds, on any steady clock.
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";

export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** How much listening the estimate rests on. It is also how long a stalled server takes to be believed. */
const MEMORY_MS = 1000;
/** A silence counts as no more listening than this, so that a stalled link erases nothing. */
const LONGEST_GAP_MS = 100;
const REMEMBERED_TRIPS = 4;
/** The least and the most that an input is sent early by. */
const MIN_MARGIN_MS = 12;
const MAX_MARGIN_MS = 100;
/**
 * A patch's ticks are stepped together, so a cursor that leaves as the first is drawn has three to spare.
 * Two come off the lead, since every tick of lead is one more to guess the others' pucks for.
 */
const SPARED_MS = 2 * TICK_MS;
/** The game runs at most this much fast or slow to reach the right tick, and jumps if it is further off. */
const SLEW = 0.05;
const JUMP_MS = 150;

export interface Clock {
  /** For each recent patch: its tick's time less the time at which it came. The quickest has the largest. */
  patches: { offset: number; heard: number }[];
  /** Time spent listening, and when that was last counted. */
  heard: number;
  heardAt: number;
  trips: number[];
  /** How many ticks ahead of a patch the game should be when that patch comes. */
  lead: number;
  /** The ticks by which that falls short of a round trip and the margin. */
  spared: number;
  /** Game time less local time: as it should be, and as it was at `readAt`. */
  wanted: number;
  offset: number;
  readAt: number;
}

export function createClock(): Clock {
  return {
    patches: [],
    heard: 0,
    heardAt: 0,
    trips: [],
    lead: 0,
    spared: 0,
    wanted: 0,
    offset: -Infinity,
    readAt: 0,
  };
}

/** The quickest recent one: slower ones measure a stall or a busy page. */
export function roundTrip({ trips }: Clock): number {
  return trips.length > 0 ? Math.min(...trips) : 0;
}

/** Leads the patches by a round trip, and by a margin that grows with their jitter. */
function aim(clock: Clock): void {
  const offsets = clock.patches.map(({ offset }) => offset).sort((a, b) => b - a);
  const quickest = offsets[0] ?? 0;
  // Stalls are too long to cover, so the slowest patches have no say.
  const jitter = quickest - (offsets[Math.floor((offsets.length - 1) * 0.6)] ?? 0);
  const neededMs = roundTrip(clock) + Math.min(MIN_MARGIN_MS + 1.5 * jitter, MAX_MARGIN_MS);
  const leadMs = Math.max(0, neededMs - SPARED_MS);
  clock.spared = (neededMs - leadMs) / TICK_MS;
  clock.lead = leadMs / TICK_MS;
  clock.wanted = quickest + leadMs;
}

export function notePatch(clock: Clock, tick: number, now: number): void {
  clock.heard += clamp(now - clock.heardAt, 0, LONGEST_GAP_MS);
  clock.heardAt = now;
  clock.patches = clock.patches.filter(({ heard }) => heard > clock.heard - MEMORY_MS);
  clock.patches.push({ offset: tick * TICK_MS - now, heard: clock.heard });
  aim(clock);
}

export function noteRoundTrip(clock: Clock, ms: number): void {
  if (clock.trips.length === 0) clock.offset = -Infinity;
  clock.trips = [...clock.trips, ms].slice(-REMEMBERED_TRIPS);
  aim(clock);
}

/** With a fraction. An input sent now reaches the server before it steps the tick that is `spared` after this. */
export function tickAt(clock: Clock, now: number): number {
  // A frame's time is that of its start, which can be earlier than an event's that came before it.
  const elapsed = Math.max(0, now - clock.readAt);
  const error = clock.wanted - clock.offset;
  clock.readAt += elapsed;
  if (Math.abs(error) > JUMP_MS) clock.offset = clock.wanted;
  else clock.offset += clamp(error, -SLEW * elapsed, SLEW * elapsed);
  return (clock.readAt + clock.offset) / TICK_MS;
}
