import type { Score } from "@oneball/shared/match/world";
import type { RoundStore } from "../rounds/round-store.ts";
import { isDueForRenewal, LIFETIME_SECONDS } from "../store/store.ts";
import type { Roster } from "./roster.ts";
import { bankCredits, describeRound } from "./saved.ts";

/** How long after its room was last open a round can be resumed. */
export const KEEP_SECONDS = LIFETIME_SECONDS.round;
/** The same for a round with nothing on its card: long enough for its invitation to be read. */
const KEEP_UNPLAYED_SECONDS = 3600;
/** However fast a room's people change, its saves are this far apart. A finished hole does not wait. */
const GAP_MS = 250;

/** Decides when one room's round is saved, so that a crash costs no more than the hole in play. */
export interface Keeper {
  /** Call on every beat. It only compares, unless there is something to save. */
  notice(rosterChanged: boolean): void;
  /** Whether a hole has ended whose save has yet to land or fail. The players must not see it until then. */
  isSavingHole(): boolean;
  /** Whether the last save failed, or hangs. */
  isFailing(): boolean;
  /** Saves again, for a store that may have lost everything. */
  renew(): void;
  /** Saves for the last time. An unplayed round that nobody brought a token to is deleted. */
  finish(why: "empty" | "restarting"): Promise<void>;
  /** Makes no more saves. One that has failed is still retried. */
  abandon(): void;
}

export function createKeeper(code: string, roster: Roster, store: RoundStore): Keeper {
  const { world } = roster.match;
  let card: Score[] = world.card;
  let holes = card.length;
  /** The last round that was handed to the store, as JSON, with when that was by each clock. */
  let last: { json: string; at: number; wallAt: number } | undefined;
  let dirty = false;
  let savingHole = false;
  let over = false;
  let hadToken = false;

  function save(onlyIfChanged: boolean): void {
    dirty = false;
    const json = JSON.stringify(describeRound(roster));
    if (onlyIfChanged && json === last?.json) return;
    last = { json, at: performance.now(), wallAt: Date.now() };
    // From its JSON, since the save may wait while the card and the roster change.
    void store.save(code, { round: JSON.parse(json), seconds: KEEP_SECONDS });
  }

  return {
    notice(rosterChanged) {
      if (over) return;
      // A new round brings a new card.
      const scored = world.card !== card || card.length !== holes;
      if (scored) {
        bankCredits(roster);
        card = world.card;
        holes = card.length;
        savingHole = holes > 0;
      }
      if (rosterChanged) hadToken ||= roster.members.some(({ tokenHash }) => tokenHash);
      dirty ||= rosterChanged;

      if (scored || !last || isDueForRenewal(last.wallAt)) save(false);
      else if (dirty && performance.now() - last.at >= GAP_MS) save(true);
    },

    isSavingHole() {
      savingHole &&= store.status(code) === "saving";
      return savingHole;
    },

    isFailing: () => store.status(code) === "failed",

    renew() {
      last = undefined;
    },

    async finish(why) {
      if (over) return;
      over = true;
      const json = JSON.stringify(describeRound(roster));
      const unplayedSeconds = hadToken ? KEEP_UNPLAYED_SECONDS : 0;
      await store.save(code, {
        round: JSON.parse(json),
        seconds: why === "restarting" || holes > 0 ? KEEP_SECONDS : unplayedSeconds,
        redundant: json === last?.json,
        last: true,
      });
    },

    abandon() {
      over = true;
    },
  };
}
