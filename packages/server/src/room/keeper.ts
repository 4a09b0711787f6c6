import type { Score } from "@oneball/shared/match/world";
import type { Store } from "../store/store.ts";
import type { Roster } from "./roster.ts";
import { bankCredits, describeRound, LOCKED_RENEW_MS, readRound, type SavedRound } from "./saved.ts";
import type { RoomServices } from "./services.ts";

/** How long after its room was last open a round can be resumed. */
export const KEEP_SECONDS = 24 * 3600;
/** The same for a round with nothing on its card: long enough for its invitation to be read. */
const KEEP_UNPLAYED_SECONDS = 3600;
/** However fast a room changes, its writes are this far apart. */
const GAP_MS = 250;
const RETRY_MS = 5000;
/** An open room's round must not expire, even if nothing in it changes. */
const RENEW_MS = 3600_000;

const keyOf = (code: string): string => `round:${code}`;

export async function loadRound(store: Store, code: string): Promise<SavedRound | undefined> {
  const text = await store.get(keyOf(code));
  return text === undefined ? undefined : readRound(text);
}

/** Keeps one room's round in the store, so that a crash costs no more than the hole in play. */
export interface Keeper {
  /** Call on every beat. It only compares, unless the roster or the card has changed. */
  notice(rosterChanged: boolean): void;
  /** Writes the round and its course again, for a store that may have lost everything. */
  renew(): void;
  /** Writes for the last time. An unplayed round that nobody brought a token to is deleted. */
  finish(why: "empty" | "restarting"): Promise<void>;
  /** Leaves the store as it is from now on. */
  abandon(): void;
}

export function createKeeper(code: string, roster: Roster, { library, store, log }: RoomServices): Keeper {
  const { world } = roster.match;
  let card: Score[] = world.card;
  let holes = card.length;
  let stored: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  let due = Infinity;
  let wroteAt = -Infinity;
  let failing = false;
  let over = false;
  let hadToken = false;

  function writeIn(ms: number): void {
    const at = Math.max(performance.now() + ms, wroteAt + GAP_MS);
    if (over || at >= due) return;
    due = at;
    clearTimeout(timer);
    timer = setTimeout(write, Math.max(at - performance.now(), 0));
  }

  async function write(seconds = KEEP_SECONDS): Promise<void> {
    due = Infinity;
    wroteAt = performance.now();
    const round = describeRound(roster);
    stored = JSON.stringify(round);
    try {
      await store.set(keyOf(code), JSON.stringify({ ...round, savedAt: Date.now() }), seconds);
      failing = false;
    } catch (error) {
      if (!failing) log.warn({ why: (error as Error).message }, "could not save a round");
      failing = true;
    }
    if (failing) writeIn(RETRY_MS);
    else writeIn(round.locked ? LOCKED_RENEW_MS : RENEW_MS);
  }

  function abandon(): void {
    over = true;
    clearTimeout(timer);
  }

  return {
    notice(rosterChanged) {
      // A new round brings a new card.
      const scored = world.card !== card || card.length !== holes;
      if (!scored && !rosterChanged) return;
      if (scored) bankCredits(roster);
      card = world.card;
      holes = card.length;
      hadToken ||= roster.members.some(({ tokenHash }) => tokenHash);
      if (JSON.stringify(describeRound(roster)) !== stored) writeIn(0);
    },
    renew() {
      writeIn(0);
      library.add(world.course).catch((error) => log.warn({ why: error.message }, "could not save a course"));
    },
    async finish(why) {
      if (over) return;
      abandon();
      if (why === "restarting" || holes > 0) await write();
      else if (hadToken) await write(KEEP_UNPLAYED_SECONDS);
      else await store.delete(keyOf(code)).catch(() => {});
    },
    abandon,
  };
}
