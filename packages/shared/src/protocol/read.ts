import type { Course } from "../course/format.ts";
import { type Player, playerAt, type World } from "../match/world.ts";
import { PATCH_TICKS } from "./limits.ts";
import type { People } from "./people.ts";
import { carrySpring, readSpring } from "./springs.ts";
import type { GameState, PlayerState, SpringState } from "./state.ts";

/**
 * The world that a state describes. Call it after every patch, with its own last result, unstepped, as
 * `previous`. Without that, the pucks' velocities are a little off until the server next sends them.
 */
export function readWorld(state: GameState, course: Course, previous?: World): World {
  const { players, springs, turn, turnSeat, velocityTick, spectators, host, locked, ...match } =
    state.toJSON();
  const carries = velocityTick !== state.tick && previous?.tick === state.tick - PATCH_TICKS;

  function readPlayer([sessionId, player]: [string, PlayerState]): Player {
    const { name, colour, ...rest } = player.toJSON();
    const spring = readSpring(state.springs.get(sessionId) as SpringState);
    const last = carries && playerAt(previous, player.seat);
    if (last) ({ vx: spring.vx, vy: spring.vy } = carrySpring(last.spring, spring, match.settings));
    return { ...rest, spring };
  }

  const seated = [...state.players].map(readPlayer).sort((a, b) => a.seat - b.seat);
  return { ...match, course, turn: turnSeat, players: seated };
}

export function readPeople({ players, spectators, host, locked }: GameState): People {
  return {
    seated: new Map([...players].map(([sessionId, { seat, name }]) => [seat, { sessionId, name }])),
    spectators: [...spectators].map(([sessionId, name]) => ({ sessionId, name })),
    host,
    locked,
  };
}
