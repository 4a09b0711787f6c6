import { STILL_PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { People } from "@oneball/shared/protocol/people";
import type { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter, type StateWriter } from "@oneball/shared/protocol/write";
import { ClientState, type Room } from "colyseus";
import { peopleOf, type Roster } from "./roster.ts";

/** Decides when a room sends a patch, and sends it. */
export interface Publisher {
  room: Room<{ state: GameState }>;
  roster: Roster;
  writer: StateWriter;
  people: People;
  /** Whether the roster has changed. The next beat then patches, even if the world is still. */
  changed: boolean;
  /** Whether any client has yet to answer the room's greeting. */
  greeting: boolean;
  waiting: (() => void)[];
}

export function createPublisher(room: Publisher["room"], roster: Roster): Publisher {
  const writer = createStateWriter(room.state);
  return { room, roster, writer, people: peopleOf(roster), changed: true, greeting: false, waiting: [] };
}

/** Waits for the next patch, so that the first state that a new client gets has them in it. */
export function patchForNewClient(publisher: Publisher): Promise<void> {
  publisher.changed = true;
  publisher.greeting = true;
  return new Promise((resolve) => publisher.waiting.push(resolve));
}

export function stopWaiting({ waiting }: Publisher): void {
  for (const resume of waiting.splice(0)) resume();
}

/** Call after each beat's steps, with whether anything happened in them. */
export function publish(publisher: Publisher, lively: boolean): void {
  const { room, roster, writer } = publisher;
  const { world } = roster.match;
  // A client is sent the state only when it answers the greeting. Until then, keep it fresh and whole.
  publisher.greeting &&= room.clients.some(({ state }) => state !== ClientState.JOINED);
  if (publisher.greeting) writer.refresh();
  if (publisher.changed) publisher.people = peopleOf(roster);
  else if (!lively && !publisher.greeting && world.tick < room.state.tick + STILL_PATCH_TICKS) return;

  publisher.changed = false;
  writer.write(world, publisher.people);
  room.broadcastPatch();
  stopWaiting(publisher);
}
