import type { Library } from "../courses/library.ts";
import { inLog, type Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import { LIFETIME_SECONDS, type Store } from "../store/store.ts";
import { TIMEOUTS } from "../timeouts.ts";
import { readRound, type SavedRound } from "./format.ts";

/** A write that takes longer counts as failed until it lands. */
const SLOW_MS = 1000;
/** Closed rooms' rounds that wait in memory for the store: some 10 MB if every room was full. */
const MOST_CLOSED = 1000;

export type SaveStatus = "saved" | "saving" | "failed";

export interface Save {
  round: Omit<SavedRound, "savedAt">;
  /** Whether it says nothing that an earlier save did not, so that nothing is lost if it fails. */
  redundant?: boolean;
  /** Whether its room has closed. */
  last?: boolean;
}

/** Saved rounds, by code. A save that fails stays in memory and is retried, whether or not its room is open. */
export interface RoundStore {
  /** Rejects with `Refused` if the store fails, or has the round in a form that cannot be read. */
  load(code: string): Promise<SavedRound | undefined>;
  /** Replaces any save that is waiting. Resolves when the write has landed or failed. */
  save(code: string, save: Save): Promise<void>;
  status(code: string): SaveStatus;
  /** Whether the store lacks something of this round. */
  isBehind(code: string): boolean;
  /** Gives up what is waiting, for a round that another process has taken over. */
  cancel(code: string): void;
  /** Tries at once all that is waiting. */
  flush(): Promise<void>;
  /** How many rounds would be lost, whole or in part, if the process ended now. */
  unsaved(): number;
  close(): void;
}

interface Pending {
  save: Save;
  failed: boolean;
  attempt?: { began: number; done: Promise<void> };
}

interface RoundStoreServices {
  store: Store;
  library: Library;
  log: Log;
  metrics: Metrics;
  retryMs?: number;
}

const keyOf = (code: string): string => `round:${code}`;

export function createRoundStore(
  { store, library, log, metrics, retryMs = TIMEOUTS.saveRetry }: RoundStoreServices,
  mostClosed = MOST_CLOSED,
): RoundStore {
  const pending = new Map<string, Pending>();
  let dropped = 0;

  async function write(code: string, { round }: Save): Promise<void> {
    const text = JSON.stringify({ ...round, savedAt: Date.now() });
    // A round cannot be resumed without its course.
    await library.renew(round.course);
    if (round.lobby) await library.renew(round.lobby.course);
    await store.set(keyOf(code), text, LIFETIME_SECONDS.round, "evicting");
  }

  /** One write at a time for a round, so that an older save never lands on a newer. */
  async function writeLatest(code: string, entry: Pending): Promise<void> {
    try {
      while (pending.get(code) === entry) {
        const { save } = entry;
        await write(code, save);
        if (entry.failed) log.info(inLog(code), "saved a round after all");
        entry.failed = false;
        if (entry.save === save && pending.get(code) === entry) pending.delete(code);
      }
    } catch (error) {
      metrics.saveFailed();
      if (!entry.failed)
        log.warn({ ...inLog(code), why: (error as Error).message }, "could not save a round");
      entry.failed = true;
    }
    entry.attempt = undefined;
  }

  function attempt(code: string, entry: Pending): Promise<void> {
    entry.attempt ??= { began: performance.now(), done: writeLatest(code, entry) };
    return entry.attempt.done;
  }

  function status(code: string): SaveStatus {
    const entry = pending.get(code);
    if (!entry) return "saved";
    const slow = entry.attempt && performance.now() - entry.attempt.began > SLOW_MS;
    return entry.failed || slow ? "failed" : "saving";
  }

  /** Those with the fewest holes on their cards go first. */
  function dropOverLimit(): void {
    const closed = [...pending].filter(([, { save, failed }]) => save.last && failed);
    if (closed.length <= mostClosed) return;
    const worth = ({ save }: Pending): number => (save.redundant ? -1 : save.round.card.length);
    for (const [code, { save }] of closed.sort(([, a], [, b]) => worth(a) - worth(b)).slice(0, -mostClosed)) {
      pending.delete(code);
      if (save.redundant) continue;
      dropped++;
      log.error(inLog(code), "gave up saving a round: too many are waiting");
    }
  }

  async function flush(): Promise<void> {
    await Promise.all([...pending].map(([code, entry]) => attempt(code, entry)));
  }

  const retries = setInterval(() => {
    dropOverLimit();
    metrics.unsavedRounds([...pending.keys()].filter((code) => status(code) === "failed").length);
    void flush();
  }, retryMs).unref();

  return {
    async load(code) {
      // Tried first, since in a cluster only the store knows whether another process has played on.
      const entry = pending.get(code);
      if (entry) await attempt(code, entry);
      const waiting = pending.get(code)?.save;
      const text = waiting
        ? JSON.stringify({ ...waiting.round, savedAt: Date.now() })
        : await store.get(keyOf(code));
      if (text === undefined) return undefined;
      try {
        return readRound(text);
      } catch (error) {
        log.error({ ...inLog(code), why: (error as Error).message }, "cannot read a saved round");
        throw new Refused("unreadable");
      }
    },

    save(code, save) {
      const entry = pending.get(code) ?? { save, failed: false };
      const redundant = save.redundant && entry.save.redundant;
      entry.save = { ...save, redundant };
      pending.set(code, entry);
      return attempt(code, entry);
    },

    status,
    isBehind: (code) => pending.has(code) && !pending.get(code)?.save.redundant,
    cancel: (code) => void pending.delete(code),
    flush,
    unsaved: () => dropped + [...pending.values()].filter(({ save }) => !save.redundant).length,
    close: () => clearInterval(retries),
  };
}
