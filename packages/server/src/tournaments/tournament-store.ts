// A tournament is one entry in the store, which any process changes by compare-and-set.
import { LRUCache } from "lru-cache";
import { inLog, type Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { LIFETIME_SECONDS, type Store } from "../store/store.ts";
import type { Timeouts } from "../timeouts.ts";
import { readTournament, type Tournament } from "./format.ts";
import { isOver } from "./standings.ts";
import type { Clock } from "./teams.ts";

/** However many pages and rooms ask, a process reads a tournament from the store once in this time. */
const FRESH_MS = 500;
/** At about 100 kB for a full one. */
const MOST_CACHED = 100;
/** A write is lost only to another process's, which has then got all of its own done. */
const MOST_ATTEMPTS = 20;

/** It may be called again, on a newer copy. If it throws, it must have changed nothing. */
type Change<Result> = (tournament: Tournament, clock: Clock) => Result;

/** Each call rejects with `Refused` if there is no such tournament, or the store fails. */
export interface TournamentStore {
  create(tournament: Tournament): Promise<void>;
  /** A copy that is shared, and must not be changed. */
  read(code: string): Promise<Tournament>;
  /** Resolves once the change has been stored. */
  update<Result>(code: string, change: Change<Result>): Promise<Result>;
  clock(): Clock;
}

interface Waiting {
  change: Change<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

const keyOf = (code: string): string => `tournament:${code}`;

/** Returns the way to tell its caller how it went. */
function apply({ change, resolve, reject }: Waiting, tournament: Tournament, clock: Clock): () => void {
  try {
    const result = change(tournament, clock);
    return () => resolve(result);
  } catch (error) {
    return () => reject(error);
  }
}

export function createTournamentStore(store: Store, timeouts: Timeouts, log: Log): TournamentStore {
  const upSince = Date.now();
  const clock = (): Clock => ({ now: Date.now(), upSince, timeouts });
  const cache = new LRUCache<string, Tournament>({ max: MOST_CACHED, ttl: FRESH_MS });
  /** By code, while a write is under way: the changes for the next one. */
  const queues = new Map<string, Waiting[]>();

  function parse(code: string, text: string | undefined): Tournament {
    if (text === undefined) throw new Refused("noTournament");
    const tournament = readTournament(text);
    if (tournament) return tournament;
    log.debug(inLog(code), "cannot read a tournament");
    throw new Refused("unreadable", "This tournament is damaged, or needs a newer Oneball.");
  }

  async function commit(code: string, batch: Waiting[]): Promise<void> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      const stored = await store.get(keyOf(code));
      const tournament = parse(code, stored);
      const before = JSON.stringify(tournament);
      const time = clock();
      const answers = batch.map((waiting) => apply(waiting, tournament, time));
      if (isOver(tournament, time)) tournament.endedAt ??= time.now;
      const after = JSON.stringify(tournament);
      if (after !== before && !(await store.swap(keyOf(code), stored ?? "", after, LIFETIME_SECONDS.round)))
        continue;
      cache.set(code, tournament);
      for (const answer of answers) answer();
      return;
    }
    throw new Refused("unavailable");
  }

  /** A whole class that enters at once shares a few writes. */
  async function drain(code: string, queue: Waiting[]): Promise<void> {
    queues.set(code, queue);
    while (queue.length > 0) {
      const batch = queue.splice(0);
      await commit(code, batch).catch((error) => {
        for (const { reject } of batch) reject(error);
      });
    }
    queues.delete(code);
  }

  function update<Result>(code: string, change: Change<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = { change, resolve, reject };
      if (queues.has(code)) queues.get(code)?.push(waiting);
      else void drain(code, [waiting]);
    });
  }

  return {
    create: (tournament) =>
      store.set(keyOf(tournament.code), JSON.stringify(tournament), LIFETIME_SECONDS.round, "evicting"),
    read: async (code) => cache.get(code) ?? update(code, (tournament) => tournament),
    update,
    clock,
  };
}
