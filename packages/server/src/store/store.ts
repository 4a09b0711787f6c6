import { Refused } from "../refused.ts";

/**
 * What outlives a process: saved rounds, courses, tournaments, daily holes and records. SQLite by default, and
 * Redis in a cluster, where every process sees the same entries.
 *
 * A key is `kind:name`, such as `course:9f2c`. Reading never fails for a strange key; it finds nothing.
 * Any call rejects with `Refused` when the store is full or does not answer.
 */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, value: string, seconds: number, quota?: Quota): Promise<void>;
  /** Keeps a value for good, outside any quota, unless the key has one. Resolves with the one that stands. */
  setOnce(key: string, value: string): Promise<string>;
  /** Sets it, whatever the quota, only if it still has the expected value, or none. Resolves with whether it had. */
  swap(key: string, expected: string | undefined, value: string, seconds: number): Promise<boolean>;
  delete(key: string): Promise<void>;
  /** Every value of a kind, but for those of `setOnce`, in no order. It reads a few at a time. */
  values(kind: string): AsyncIterable<string>;
  /** Resolves once every write so far has landed or failed. */
  close(): Promise<void>;
}

/**
 * - `kind`, the default: the entry must fit in its kind's quota. One that does not grow always fits.
 * - `evicting`: the same, but entries of its kind that nobody has written for a day make room, oldest first.
 * - `upload`: as `kind`, and it must leave some of the disk, or of Redis's memory, for everything else.
 * - `exempt`: it counts towards the quota, but is never refused for it. For what rounds depend on.
 */
export type Quota = "kind" | "evicting" | "upload" | "exempt";

/** For each kind of entry, so that a pile of uploads cannot crowd out the saved rounds. */
export const BYTES_PER_KIND = 500e6;
/** Even a tiny entry is counted as this much, which bounds their number. */
export const BLOCK_BYTES = 4096;

export const DAY_SECONDS = 24 * 3600;
const RENEW_MS = 10 * 60_000;

/** How long an entry is kept after a room last used it. A course is renewed less often, and must outlast its rounds. */
export const LIFETIME_SECONDS = {
  round: 30 * DAY_SECONDS,
  course: 30 * DAY_SECONDS + RENEW_MS / 1000,
} as const;

/** How many `values` are read at a time. */
export const READ_AT_ONCE = 20;

/** How many entries a write may evict: room for the largest round. */
export const EVICTED_AT_ONCE = 16;

/** An `evicting` write of this lifetime may evict the entries that have less than so many milliseconds left. */
export function evictableWithin(seconds: number): number {
  return (seconds - DAY_SECONDS) * 1000;
}

/** For what is in use. It goes by the wall clock, as expiry does, so a jump of the clock renews at once. */
export function isDueForRenewal(writtenAt: number): boolean {
  return Math.abs(Date.now() - writtenAt) >= RENEW_MS;
}

export function countedBytes(value: string): number {
  return Math.max(Buffer.byteLength(value), BLOCK_BYTES);
}

export function kindOf(key: string): string {
  return /^[a-z]{1,20}(?=[:-])/.exec(key)?.[0] ?? "other";
}

export function overQuota(kind: string, bytes: number): Refused {
  return new Refused(
    "storeFull",
    `This server has no space for another ${kind}: the limit is ${bytes / 1e6} MB.`,
  );
}

export function spaceReserved(): Refused {
  return new Refused("storeFull", "This server is short of space, and keeps what is left for its rounds.");
}
