// A paused world is not stepped, so its tick stands still, and with it all that is counted in ticks.
// Comings and goings wait in the queue, which keeps the hole's recording as if there had been no pause.
import type { Input } from "@oneball/shared/match/inputs";
import { join, leave, setPresence } from "@oneball/shared/match/players";
import { cloneWorld, playerAt, type World } from "@oneball/shared/match/world";
import { dequeue, enqueue, type InputQueue } from "@oneball/shared/protocol/queue";

export interface Pause {
  /** False until one more patch has been stepped, with whatever was sent before the pause. */
  begun: boolean;
  ticks: number;
}

interface Pausable {
  world: World;
  queue: InputQueue;
  pause?: Pause;
}

type SeatChange = Input & { type: "join" | "leave" | "presence" };

function isSeatChange(input: Input): input is SeatChange {
  return input.type === "join" || input.type === "leave" || input.type === "presence";
}

function supersedes(later: SeatChange, earlier: Input): boolean {
  if (!isSeatChange(earlier) || earlier.seat !== later.seat) return false;
  return later.type === "leave" || later.type === earlier.type;
}

/** Play is dropped. Of each seat's changes only the last leave, join and presence wait, however long the pause. */
export function submitInPause({ world: { tick }, queue }: Pausable, input: Input): void {
  if (!isSeatChange(input)) return;
  const waiting = dequeue(queue, tick + 1).filter((earlier) => !supersedes(input, earlier));
  for (const kept of [...waiting, input]) enqueue(queue, tick, kept);
}

/** A copy of the world, with the comings and goings that wait for its next tick. */
export function withSeatChanges({ world, queue }: Pausable): World {
  const shown = cloneWorld(world);
  for (const input of (queue[(world.tick + 1) % queue.length] ?? []).filter(isSeatChange)) {
    const player = playerAt(shown, input.seat);
    if (input.type === "join") join(shown, input);
    else if (input.type === "leave") leave(shown, input.seat);
    else if (player) setPresence(shown, player, input.connected);
  }
  return shown;
}

/** The world with the people who are in it now, which in a pause is a copy. */
export function shownWorld(match: Pausable): World {
  return match.pause ? withSeatChanges(match) : match.world;
}
