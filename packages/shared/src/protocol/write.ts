import type { ArraySchema } from "@colyseus/schema";
import type { Player, World } from "../match/world.ts";
import { TICKS_PER_SECOND } from "../motion/exact.ts";
import type { Spring } from "../motion/spring.ts";
import { PATCH_TICKS } from "./limits.ts";
import { type People, SEAT_COLOURS } from "./people.ts";
import { carrySpring, writeTarget } from "./springs.ts";
import { type GameState, OrbitState, PlayerState, ScoreState, SpringState } from "./state.ts";

export interface StateWriter {
  /** Call once before each patch. */
  write(world: World, people: People): void;
  /** Makes the next patch whole in itself, for a client that has seen no earlier one. */
  refresh(): void;
}

/** Keeps a state in step with a world. It changes the state's objects and never replaces them. */
export function createStateWriter(state: GameState): StateWriter {
  /** By seat: each spring as clients now have it. */
  const sent: (Spring | undefined)[] = [];
  let stale = true;

  function canCarry({ seat, spring }: Player, world: World): boolean {
    const last = sent[seat];
    const carried = last && carrySpring(last, spring, world.settings);
    return carried?.vx === spring.vx && carried.vy === spring.vy;
  }

  return {
    refresh(): void {
      stale = true;
    },

    write(world: World, people: People): void {
      const carries =
        !stale &&
        world.tick === state.tick + PATCH_TICKS &&
        world.tick < state.velocityTick + TICKS_PER_SECOND &&
        world.players.every((player) => canCarry(player, world));
      stale = false;
      if (!carries) state.velocityTick = world.tick;

      writePeople(state, people);
      writeMatch(state, world);
      state.turn = people.seated.get(world.turn)?.sessionId ?? "";
      sent.length = 0;
      for (const player of world.players) {
        writePlayer(state, people.seated.get(player.seat)?.sessionId ?? "", player, !carries);
        sent[player.seat] = { ...player.spring };
      }
    },
  };
}

function writePeople(state: GameState, { seated, spectators, host, locked }: People): void {
  state.host = host;
  state.locked = locked;
  state.players.forEach((player, sessionId) => {
    if (seated.get(player.seat)?.sessionId === sessionId) return;
    state.players.delete(sessionId);
    state.springs.delete(sessionId);
  });
  for (const [seat, { sessionId, name }] of seated) {
    const player = state.players.get(sessionId);
    if (player) player.name = name;
    else {
      state.players.set(
        sessionId,
        Object.assign(new PlayerState(), { name, seat, colour: SEAT_COLOURS[seat] }),
      );
      state.springs.set(sessionId, new SpringState());
    }
  }

  state.spectators.forEach((_, id) => {
    if (!spectators.some(({ sessionId }) => sessionId === id)) state.spectators.delete(id);
  });
  for (const { sessionId, name } of spectators) state.spectators.set(sessionId, name);
}

function writePlayer(state: GameState, sessionId: string, player: Player, withVelocity: boolean): void {
  const { spring, ...rest } = player;
  const puck = state.springs.get(sessionId) as SpringState;
  Object.assign(state.players.get(sessionId) as PlayerState, rest);
  puck.x = spring.x;
  puck.y = spring.y;
  writeTarget(puck, spring);
  if (withVelocity || puck.vx === undefined) {
    puck.vx = spring.vx;
    puck.vy = spring.vy;
  }
}

function writeMatch(state: GameState, world: World): void {
  const { course: _, players: __, ball, settings, cube, orbits, card, plates, gates, turn, ...plain } = world;
  Object.assign(state, plain);
  Object.assign(state.ball, ball);
  Object.assign(state.settings, settings);
  Object.assign(state.cube, cube);
  state.turnSeat = turn;
  writeObjects(state.orbits, orbits, OrbitState);
  writeObjects(state.card, card, ScoreState);
  writeValues(state.plates, plates);
  writeValues(state.gates, gates);
}

function writeObjects<T extends object>(list: ArraySchema<T>, items: object[], Item: new () => T): void {
  while (list.length > items.length) list.pop();
  while (list.length < items.length) list.push(new Item());
  for (const [index, item] of items.entries()) Object.assign(list[index] as T, item);
}

function writeValues<T>(list: ArraySchema<T>, values: T[]): void {
  while (list.length > values.length) list.pop();
  for (const [index, value] of values.entries()) {
    if (index === list.length) list.push(value);
    else if (list[index] !== value) list[index] = value;
  }
}
