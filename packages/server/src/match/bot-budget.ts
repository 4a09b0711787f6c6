import type { Bots } from "@oneball/shared/bots/bots";
import { PATCH_MS } from "./scheduler.ts";

/** For all the rooms of a process together: up to about a fifth of a core. */
export const STEPS_PER_PATCH = 12_000;
/** About what a first answer takes: a dozen putts, or one look for a touch. Half of one is worth nothing. */
const SLICE_STEPS = 1000;

/**
 * Shares the process's time among the bots that have something to think about. The decision that has had
 * the least goes first, so every room gets its first answer before any room gets a better one.
 */
export interface BotBudget {
  /** Call once a patch interval. Throws what its bots have thrown, so that their room alone fails. */
  request(bots: Bots): void;
  release(bots: Bots): void;
  /** Spends what has built up by this time, in milliseconds. Returns the steps taken. */
  spend(now: number): number;
}

export function createBotBudget(stepsPerPatch = STEPS_PER_PATCH): BotBudget {
  /** Whoever was served longest ago comes first. */
  const waiting = new Set<Bots>();
  const failures = new WeakMap<Bots, unknown>();
  let [credit, creditedAt] = [0, -Infinity];

  /** Those that have had the fewest slices, with any that are part of the way through one first. */
  function mostUrgent(): { bots: Bots; progress: number }[] {
    const thinking = [...waiting].flatMap((bots) => {
      const progress = bots.progress();
      if (progress === undefined) waiting.delete(bots);
      return progress === undefined ? [] : [{ bots, progress }];
    });
    const slices = thinking.reduce(
      (least, { progress }) => Math.min(least, Math.floor(progress / SLICE_STEPS)),
      Infinity,
    );
    return thinking
      .filter(({ progress }) => progress < (slices + 1) * SLICE_STEPS)
      .sort((a, b) => b.progress - a.progress);
  }

  function serve(bots: Bots, steps: number): void {
    waiting.delete(bots);
    try {
      credit -= bots.plan(steps);
      waiting.add(bots);
    } catch (error) {
      failures.set(bots, error);
    }
  }

  return {
    request(bots) {
      if (failures.has(bots)) throw failures.get(bots);
      if (bots.progress() !== undefined) waiting.add(bots);
    },
    release: (bots) => void waiting.delete(bots),
    spend(now) {
      credit = Math.min(stepsPerPatch, credit + (Math.max(0, now - creditedAt) / PATCH_MS) * stepsPerPatch);
      creditedAt = Math.max(creditedAt, now);
      const before = credit;
      while (credit > 0 && waiting.size > 0) {
        for (const { bots, progress } of mostUrgent()) {
          if (credit > 0) serve(bots, Math.min(credit, SLICE_STEPS - (progress % SLICE_STEPS)));
        }
      }
      return before - credit;
    },
  };
}
