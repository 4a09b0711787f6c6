import type { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter } from "@oneball/shared/protocol/write";
import { shownWorld } from "../match/pause.ts";
import { type Game, peopleOf } from "./game.ts";
import { isPresent } from "./roster.ts";

/** Copies a game into its room's state. */
export interface StateSync {
  /** True if it wrote: a game is not written at every call. `joining` is whether any client still is. */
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
      if (!writer.isDue(world, worldChanged) && !game.dirty && !joining) return false;
      // A client is sent the state only when it has acknowledged its join. Until then, keep it whole in itself.
      if (joining) writer.refresh();
      if (game.dirty || pause || people.paused) people = peopleOf(game);
      game.dirty = false;
      const sparse = game.roster.members.every((member) => member.sparse || !isPresent(member));
      writer.write(shownWorld(game.match), people, sparse);
      stopWaiting();
      return true;
    },
    nextWrite: () => new Promise((resolve) => waiting.push(resolve)),
    stopWaiting,
  };
}
