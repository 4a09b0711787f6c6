import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";

export const BEAT_MS = (1000 * PATCH_TICKS) / TICKS_PER_SECOND;
/**
 * Waking the process costs more than stepping a room, so rooms share a timer. This many take about
 * four milliseconds; further ones get another timer, out of phase.
 */
const LANE_ROOMS = 32;
/** After a longer stall the game goes on from where it was, rather than racing to catch up. */
const MAX_BACKLOG_MS = 250;

/** Told the `performance.now()` at which the beat was due. Must not throw. */
export type OnBeat = (due: number) => void;

interface Lane {
  listeners: Set<OnBeat>;
  timer?: NodeJS.Timeout;
}

export interface Scheduler {
  /** Calls back once for each patch's worth of ticks, without drifting. Returns the way to stop. */
  onEveryBeat(listener: OnBeat): () => void;
}

/** `afterLane` is for work that can wait until the rooms of one timer have sent their patches. */
export function createScheduler(afterLane: OnBeat): Scheduler {
  const lanes: Lane[] = [];

  function schedule(lane: Lane, due: number): void {
    lane.timer = setTimeout(
      () => {
        const behind = performance.now() - due;
        schedule(lane, due + BEAT_MS * (behind > MAX_BACKLOG_MS ? Math.ceil(behind / BEAT_MS) : 1));
        for (const listener of lane.listeners) listener(due);
        afterLane(due);
      },
      Math.max(1, due - performance.now()),
    );
  }

  return {
    onEveryBeat(listener) {
      const lane = lanes.find(({ listeners }) => listeners.size < LANE_ROOMS) ?? { listeners: new Set() };
      if (!lanes.includes(lane)) lanes.push(lane);
      if (lane.listeners.size === 0) {
        // Stepping by the golden ratio keeps any number of lanes evenly spread over a beat.
        const phase = ((lanes.indexOf(lane) * 0.618) % 1) * BEAT_MS;
        schedule(lane, Math.ceil((performance.now() - phase) / BEAT_MS) * BEAT_MS + phase);
      }
      lane.listeners.add(listener);
      return () => {
        if (lane.listeners.delete(listener) && lane.listeners.size === 0) clearTimeout(lane.timer);
      };
    },
  };
}
