import type { Settings } from "../match/settings.ts";
import type { Player, World } from "../match/world.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { Spring } from "../motion/spring.ts";
import { NO_CHALLENGE } from "./challenge.ts";
import { fieldsWriter, listWriter } from "./fields.ts";
import { PATCH_TICKS, STILL_PATCH_TICKS } from "./limits.ts";
import { type People, roomFieldsOf, SEAT_COLOURS } from "./people.ts";
import { patchTicks } from "./rate.ts";
import { carrySpring, writeTarget } from "./springs.ts";
import { type GameState, HoleResultState, PlayerResultState, PlayerState, SpringState } from "./state.ts";

/** Springs are written whole at least this often. It is under the 256 ticks that a spring's `tick` can tell apart. */
const VELOCITY_TICKS = 4 * TICKS_PER_SECOND;
const SPRING_FIELDS = ["x", "y", "vx", "vy", "targetX", "targetY"] as const;

export interface StateWriter {
  /** Call after every three ticks, with whether anything happened in them. True if it is time for a patch. */
  isDue(world: World, changed: boolean): boolean;
  /** Call once before each patch. `people` is read only when it is a new object. */
  write(world: World, people: People, sparse?: boolean): void;
  /** Makes the next patch whole in itself, for a client that has seen no earlier one. */
  refresh(): void;
}

/** One player's part of the state, and their spring as clients now have it. */
interface Entry {
  sessionId: string;
  player: PlayerState;
  writePlayer(from: Player): void;
  puck: SpringState;
  known?: Spring;
}

/** The spring as clients will work it out for themselves, if they will get it right. */
function carried({ known }: Entry, spring: Spring, ticks: number, settings: Settings): Spring | undefined {
  const guess = known && carrySpring(known, spring, ticks, settings);
  return guess && SPRING_FIELDS.every((name) => guess[name] === spring[name]) ? guess : undefined;
}

function writeSprings(state: GameState, entries: (Entry | undefined)[], world: World, stale: boolean): void {
  const { sparse } = state;
  const ticks = world.tick - state.tick;
  const mayCarry =
    !stale &&
    (sparse ? ticks > 0 : ticks === PATCH_TICKS) &&
    world.tick < state.velocityTick + VELOCITY_TICKS;
  const guesses = world.players.map(({ seat, spring }) =>
    mayCarry ? carried(entries[seat] as Entry, spring, ticks, world.settings) : undefined,
  );
  const isAllWhole = !mayCarry || (!sparse && guesses.includes(undefined));
  if (isAllWhole) state.velocityTick = world.tick;
  for (const [index, { seat, spring }] of world.players.entries()) {
    const entry = entries[seat] as Entry;
    const { puck } = entry;
    const guess = isAllWhole ? undefined : guesses[index];
    entry.known = guess ?? { ...spring };
    writeTarget(puck, spring);
    if (!guess || !sparse) {
      puck.x = spring.x;
      puck.y = spring.y;
    }
    if (guess) continue;
    puck.vx = spring.vx;
    puck.vy = spring.vy;
    if (sparse) puck.tick = world.tick & 0xff;
  }
}

/** `entries` is by seat. */
function writePeople(state: GameState, entries: (Entry | undefined)[], people: People): void {
  Object.assign(state, roomFieldsOf(people));
  Object.assign(state.challenge, people.challenge ?? NO_CHALLENGE);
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
  /** The patches that the last change is owed. */
  let owed = 0;

  return {
    isDue(world: World, changed: boolean): boolean {
      // A page draws an arrow on past its last step, until a second patch shows that it has stopped.
      if (changed) owed = state.sparse ? 2 : 1;
      if (owed <= 0) return world.tick >= state.tick + STILL_PATCH_TICKS;
      // A paused world's tick stands still.
      const isNews = world.phaseTick !== state.phaseTick || world.tick === state.tick;
      return isNews || !state.sparse || world.tick % patchTicks(world) === 0;
    },

    refresh(): void {
      stale = true;
    },

    write(world: World, people: People, sparse = false): void {
      if (people !== written) {
        writePeople(state, entries, people);
        writeHoleResults(people.scorecard.holes);
        writePlayerResults(people.scorecard.team);
      }
      written = people;

      stale ||= sparse !== state.sparse;
      state.sparse = sparse;
      writeSprings(state, entries, world, stale);
      stale = false;
      owed--;
      for (const player of world.players) entries[player.seat]?.writePlayer(player);

      writeWorld(world);
      state.turnSeat = world.turn;
      state.turn = entries[world.turn]?.sessionId ?? "";
    },
  };
}
