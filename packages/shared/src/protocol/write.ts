import type { Settings } from "../match/settings.ts";
import type { Player, World } from "../match/world.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { Spring } from "../motion/spring.ts";
import { fieldsWriter, listWriter } from "./fields.ts";
import { PATCH_TICKS } from "./limits.ts";
import { type People, roomFieldsOf, SEAT_COLOURS } from "./people.ts";
import { carrySpring, writeTarget } from "./springs.ts";
import { type GameState, HoleResultState, PlayerResultState, PlayerState, SpringState } from "./state.ts";

/** Velocities are sent at least this often, for a client that has missed a patch while it fetched the course. */
const VELOCITY_TICKS = 4 * TICKS_PER_SECOND;

export interface StateWriter {
  /** Call once before each patch. `people` is read only when it is a new object. */
  write(world: World, people: People): void;
  /** Makes the next patch whole in itself, for a client that has seen no earlier one. */
  refresh(): void;
}

/** One player's part of the state, and their puck's velocity as clients now have it: NaN before any. */
interface Entry {
  sessionId: string;
  player: PlayerState;
  writePlayer(from: Player): void;
  puck: SpringState;
  vx: number;
  vy: number;
}

/** Whether clients will work out the spring's velocity for themselves. */
function canCarry({ puck: { x, y }, vx, vy }: Entry, spring: Spring, settings: Settings): boolean {
  const carried = carrySpring({ x, y, vx, vy }, spring, settings);
  return carried.vx === spring.vx && carried.vy === spring.vy;
}

function writeSpring(entry: Entry, spring: Spring, withVelocity: boolean): void {
  const { puck } = entry;
  puck.x = spring.x;
  puck.y = spring.y;
  writeTarget(puck, spring);
  if (withVelocity) {
    puck.vx = spring.vx;
    puck.vy = spring.vy;
  }
  entry.vx = spring.vx;
  entry.vy = spring.vy;
}

/** `entries` is by seat. */
function writePeople(state: GameState, entries: (Entry | undefined)[], people: People): void {
  Object.assign(state, roomFieldsOf(people));
  for (const [seat, entry] of entries.entries()) {
    if (!entry || people.seated.get(seat)?.sessionId === entry.sessionId) continue;
    state.players.delete(entry.sessionId);
    state.springs.delete(entry.sessionId);
    entries[seat] = undefined;
  }
  for (const [seat, { sessionId, name, skin = "" }] of people.seated) {
    const entry = entries[seat];
    if (entry) {
      Object.assign(entry.player, { name, skin });
      continue;
    }
    const player = Object.assign(new PlayerState(), { name, skin, colour: SEAT_COLOURS[seat] });
    const puck = new SpringState();
    state.players.set(sessionId, player);
    state.springs.set(sessionId, puck);
    entries[seat] = {
      sessionId,
      player,
      writePlayer: fieldsWriter(player),
      puck,
      vx: Number.NaN,
      vy: Number.NaN,
    };
  }

  for (const id of [...state.spectators.keys()]) {
    if (!people.spectators.some(({ sessionId }) => sessionId === id)) state.spectators.delete(id);
  }
  for (const { sessionId, name } of people.spectators) state.spectators.set(sessionId, name);
}

/** Keeps a state in step with a world. It changes the state's objects and never replaces them. */
export function createStateWriter(state: GameState): StateWriter {
  // The state's `turn` is a session id, and the world's a seat.
  const writeWorld = fieldsWriter(state, ["turn"]);
  const writeHoleResults = listWriter(state.holeResults, HoleResultState);
  const writePlayerResults = listWriter(state.playerResults, PlayerResultState);
  const entries: (Entry | undefined)[] = [];
  let written: People | undefined;
  let stale = true;

  return {
    refresh(): void {
      stale = true;
    },

    write(world: World, people: People): void {
      if (people !== written) {
        writePeople(state, entries, people);
        writeHoleResults(people.scorecard.holes);
        writePlayerResults(people.scorecard.team);
      }
      written = people;

      const carries =
        !stale &&
        world.tick === state.tick + PATCH_TICKS &&
        world.tick < state.velocityTick + VELOCITY_TICKS &&
        world.players.every(({ seat, spring }) => canCarry(entries[seat] as Entry, spring, world.settings));
      stale = false;
      if (!carries) state.velocityTick = world.tick;
      for (const player of world.players) {
        const entry = entries[player.seat] as Entry;
        entry.writePlayer(player);
        writeSpring(entry, player.spring, !carries);
      }

      writeWorld(world);
      state.turnSeat = world.turn;
      state.turn = entries[world.turn]?.sessionId ?? "";
    },
  };
}
