import { STILL_PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { shownWorld } from "../match/pause.ts";
import { type Game, peopleOf } from "./game.ts";

/** Copies a game into its room's state. */
export interface StateSync {
  /** True if it wrote: a still game is written only now and then. `joining` is whether any client still is. */
  write(worldChanged: boolean, joining: boolean): boolean;
  /** Resolves at the next write, so that the first state that a new client gets has them in it. */
  nextWrite(): Promise<void>;
  /** Resolves those now, for a room that will write no more. */
  stopWaiting(): void;
}

export function createStateSync(game: Game, state: GameState): StateSync {
  const writer = createStateWriter(state);
  const waiting: (() => void)[] = [];
  let people = peopleOf(game);

  function stopWaiting(): void {
    for (const resolve of waiting.splice(0)) resolve();
  }

  return {
    write(worldChanged, joining) {
      const { world, pause } = game.match;
      if (!game.dirty && !worldChanged && !joining && world.tick < state.tick + STILL_PATCH_TICKS)
        return false;
      // A client is sent the state only when it has acknowledged its join. Until then, keep it whole in itself.
      if (joining) writer.refresh();
      if (game.dirty || pause || people.paused) people = peopleOf(game);
      game.dirty = false;
      writer.write(shownWorld(game.match), people);
      stopWaiting();
      return true;
    },
    nextWrite: () => new Promise((resolve) => waiting.push(resolve)),
    stopWaiting,
  };
}
