// In place of Colyseus's `setFixedTimestep`, which gives up the time of any stall over five ticks, so that every
// page has to set its clock back, and which cannot tell how late a tick is. Its timer for each room also costs
// 16% more CPU: rooms that step together wake the process less often, and so do their players' cursors.
import { TICKS_PER_SECOND } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";

export const PATCH_MS = (1000 * PATCH_TICKS) / TICKS_PER_SECOND;
/** This many rooms share a timer, and take about four milliseconds. Further ones get another, out of phase. */
const GROUP_ROOMS = 32;
/** After a longer stall the game goes on from where it was, rather than racing to catch up. */
const MAX_BACKLOG_MS = 250;

/** Told the `performance.now()` at which the interval was due. Must not throw. */
export type OnInterval = (due: number) => void;

interface Group {
  listeners: Set<OnInterval>;
  timer?: NodeJS.Timeout;
}

export interface Scheduler {
  /** Calls back once for each patch's worth of ticks, without drifting. Returns the way to stop. */
  onEveryInterval(listener: OnInterval): () => void;
}

/** `afterGroup` is for work that can wait until the rooms of one timer have sent their patches. */
export function createScheduler(afterGroup: OnInterval): Scheduler {
  const groups: Group[] = [];

  function schedule(group: Group, due: number): void {
    group.timer = setTimeout(
      () => {
        const behind = performance.now() - due;
        schedule(group, due + PATCH_MS * (behind > MAX_BACKLOG_MS ? Math.ceil(behind / PATCH_MS) : 1));
        for (const listener of group.listeners) listener(due);
        afterGroup(due);
      },
      Math.max(1, due - performance.now()),
    );
  }

  return {
    onEveryInterval(listener) {
      const group = groups.find(({ listeners }) => listeners.size < GROUP_ROOMS) ?? { listeners: new Set() };
      if (!groups.includes(group)) groups.push(group);
      if (group.listeners.size === 0) {
        // Stepping by the golden ratio keeps any number of groups evenly spread over the interval.
        const phase = ((groups.indexOf(group) * 0.618) % 1) * PATCH_MS;
        schedule(group, Math.ceil((performance.now() - phase) / PATCH_MS) * PATCH_MS + phase);
      }
      group.listeners.add(listener);
      return () => {
        if (group.listeners.delete(listener) && group.listeners.size === 0) clearTimeout(group.timer);
      };
    },
  };
}
