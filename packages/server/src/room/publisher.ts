import { STILL_PATCH_TICKS } from "@oneball/shared/protocol/limits";
import type { People } from "@oneball/shared/protocol/people";
import type { GameState } from "@oneball/shared/protocol/state";
import { createStateWriter, type StateWriter } from "@oneball/shared/protocol/write";
import { type Client, ClientState, type Room } from "colyseus";
import type { GuardedSocket } from "../colyseus/socket.ts";
import { peopleOf, type Roster } from "./roster.ts";
import type { SharedBufferSerializer } from "./serializer.ts";

/** Decides when a room sends a patch, and sends it. Colyseus is not told, so `afterNextPatch` never fires. */
export interface Publisher {
  clients: Client[];
  state: GameState;
  serializer: SharedBufferSerializer;
  roster: Roster;
  writer: StateWriter;
  people: People;
  /**
   * Of the clients that have the state. `broadcastPatch` would find them afresh each time, through a
   * room and clients that V8 keeps as hash tables.
   */
  sockets: GuardedSocket[];
  /** Whether the roster has changed. The next beat then patches, even if the world is still. */
  changed: boolean;
  /** Whether any client has yet to answer the room's greeting. */
  greeting: boolean;
  waiting: (() => void)[];
}

export function createPublisher(
  { clients, state }: Room<{ state: GameState }>,
  serializer: SharedBufferSerializer,
  roster: Roster,
): Publisher {
  return {
    clients,
    state,
    serializer,
    roster,
    writer: createStateWriter(state),
    people: peopleOf(roster),
    sockets: [],
    changed: true,
    greeting: false,
    waiting: [],
  };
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

function countHeads(publisher: Publisher): void {
  const joined = [...publisher.clients].filter(({ state }) => state === ClientState.JOINED);
  publisher.sockets = joined.map(({ ref }) => ref as GuardedSocket);
  publisher.greeting &&= joined.length < publisher.clients.length;
}

/** Call after each beat's steps, with whether anything happened in them. */
export function publish(publisher: Publisher, lively: boolean): void {
  const { state, serializer, roster, writer } = publisher;
  const { world } = roster.match;
  if (publisher.changed || publisher.greeting) countHeads(publisher);
  // A client is sent the state only when it answers the greeting. Until then, keep it fresh and whole.
  if (publisher.greeting) writer.refresh();
  if (publisher.changed) publisher.people = peopleOf(roster);
  else if (!lively && !publisher.greeting && world.tick < state.tick + STILL_PATCH_TICKS) return;

  publisher.changed = false;
  writer.write(world, publisher.people);
  const patch = serializer.takePatch();
  for (const socket of publisher.sockets) socket.send(patch);
  stopWaiting(publisher);
}
