// A tournament is one entry in the store, which any process changes by compare-and-set.
import { LRUCache } from "lru-cache";
import { inLog, type Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { LIFETIME_SECONDS, type Store } from "../store/store.ts";
import { createUpdater } from "../store/updater.ts";
import type { Timeouts } from "../timeouts.ts";
import { readTournament, type Tournament } from "./format.ts";
import { isOver } from "./standings.ts";
import type { Clock } from "./teams.ts";

/** However many pages and rooms ask, a process reads a tournament from the store once in this time. */
const FRESH_MS = 500;
/** At about 100 kB for a full one. */
const MOST_CACHED = 100;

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

const keyOf = (code: string): string => `tournament:${code}`;

export function createTournamentStore(store: Store, timeouts: Timeouts, log: Log): TournamentStore {
  const upSince = Date.now();
  const clock = (): Clock => ({ now: Date.now(), upSince, timeouts });
  const cache = new LRUCache<string, Tournament>({ max: MOST_CACHED, ttl: FRESH_MS });

  function parse(code: string, text: string | undefined): Tournament {
    if (text === undefined) throw new Refused("noTournament");
    const tournament = readTournament(text);
    if (tournament) return tournament;
    log.debug(inLog(code), "cannot read a tournament");
    throw new Refused("unreadable", "This tournament is damaged, or needs a newer Oneball.");
  }

  const updateEntry = createUpdater(store, {
    read: (text, key) => parse(key.slice(keyOf("").length), text),
    seconds: () => LIFETIME_SECONDS.round,
  });

  async function update<Result>(code: string, change: Change<Result>): Promise<Result> {
    const { tournament, result } = await updateEntry(keyOf(code), (tournament) => {
      const time = clock();
      try {
        return { tournament, result: change(tournament, time) };
      } finally {
        if (isOver(tournament, time)) tournament.endedAt ??= time.now;
      }
    });
    cache.set(code, tournament);
    return result;
  }

  return {
    create: (tournament) =>
      store.set(keyOf(tournament.code), JSON.stringify(tournament), LIFETIME_SECONDS.round, "evicting"),
    read: async (code) => cache.get(code) ?? update(code, (tournament) => tournament),
    update,
    clock,
  };
}
