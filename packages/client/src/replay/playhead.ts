import type { GameEvent } from "@oneball/shared/match/events";
import { clamp, TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import type { Track } from "@oneball/shared/replay/format";
import { eventsBetween } from "@oneball/shared/replay/playback";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
/** A putt is shown from this long before it, to see it aimed. */
const LEAD_TICKS = 1.5 * TICKS_PER_SECOND;
/** A tab that was hidden takes up where it was. */
const LONGEST_FRAME_MS = 500;

export interface Playhead {
  track: Track;
  /** Where each putt is shown from. */
  cues: number[];
  tick: number;
  speed: number;
  playing: boolean;
  /** While the slider is dragged. */
  held: boolean;
}

/** It starts just before the first putt, however long the team stood about. */
export function createPlayhead(track: Track): Playhead {
  const cues = track.moments
    .filter(({ kind }) => kind === "putt")
    .map(({ tick }) => clamp(tick - LEAD_TICKS, track.from, track.to));
  return { track, cues, tick: cues[0] ?? track.from, speed: 1, playing: true, held: false };
}

export function seek(head: Playhead, tick: number): void {
  head.tick = clamp(tick, head.track.from, head.track.to);
}

/** Returns the events that it passed. It stops at the end. */
export function advance(head: Playhead, ms: number): GameEvent[] {
  if (!head.playing || head.held) return [];
  const before = head.tick;
  seek(head, before + (clamp(ms, 0, LONGEST_FRAME_MS) * head.speed * TICKS_PER_SECOND) / 1000);
  head.playing = head.tick < head.track.to;
  return eventsBetween(head.track, before, head.tick);
}

export function togglePlaying(head: Playhead): void {
  head.playing = !head.playing;
  if (head.playing && head.tick === head.track.to) seek(head, head.cues[0] ?? 0);
}

export function stepTicks(head: Playhead, ticks: number): void {
  head.playing = false;
  seek(head, Math.round(head.tick) + ticks);
}

/** Going back just after a cue goes to the one before it, as on a music player. */
export function skipPutt(head: Playhead, way: 1 | -1): void {
  const { cues, tick, track } = head;
  if (way > 0) seek(head, cues.find((cue) => cue > tick) ?? track.to);
  else seek(head, cues.findLast((cue) => cue < tick - TICKS_PER_SECOND / 2) ?? track.from);
}

export function shiftSpeed(head: Playhead, way: 1 | -1): void {
  head.speed = SPEEDS[SPEEDS.indexOf(head.speed) + way] ?? head.speed;
}
