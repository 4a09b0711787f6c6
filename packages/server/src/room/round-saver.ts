import type { RoundStore } from "../rounds/round-store.ts";
import { isDueForRenewal } from "../store/store.ts";
import type { Game } from "./game.ts";
import { describeRound } from "./saved.ts";

/** However fast a room's people change, its saves are this far apart. A finished hole does not wait. */
const GAP_MS = 250;

/** Decides when one room's round is saved, so that a crash costs no more than the hole in play. */
export interface RoundSaver {
  /** Call before each patch, with whether a round has begun or a hole has ended since the last. */
  update(cardChanged: boolean): void;
  /** Whether a hole has ended whose save has yet to land or fail. The players must not see it until then. */
  isSavingHole(): boolean;
  /** Whether the last save failed, or hangs. */
  isFailing(): boolean;
  /** Saves again, for a store that may have lost everything. */
  renew(): void;
  /** Saves for the last time. */
  finish(): Promise<void>;
  /** Makes no more saves. One that has failed is still retried. */
  stop(): void;
}

export function createRoundSaver(code: string, game: Game, store: RoundStore): RoundSaver {
  /** The last round that was given to the store, as JSON, with when that was by each clock. */
  let last: { json: string; at: number; wallAt: number } | undefined;
  let dirty = false;
  let savingHole = false;
  let stopped = false;

  function save(onlyIfChanged: boolean): void {
    dirty = false;
    const json = JSON.stringify(describeRound(game));
    if (onlyIfChanged && json === last?.json) return;
    last = { json, at: performance.now(), wallAt: Date.now() };
    // From its JSON, since the save may wait while the card and the roster change.
    void store.save(code, { round: JSON.parse(json) });
  }

  return {
    update(cardChanged) {
      if (stopped) return;
      if (cardChanged) savingHole = game.match.world.card.length > 0;
      dirty ||= game.dirty;

      if (cardChanged || !last || isDueForRenewal(last.wallAt)) save(false);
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

    async finish() {
      if (stopped) return;
      stopped = true;
      const json = JSON.stringify(describeRound(game));
      await store.save(code, {
        round: JSON.parse(json),
        redundant: json === last?.json,
        last: true,
      });
    },

    stop() {
      stopped = true;
    },
  };
}
