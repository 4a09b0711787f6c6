import type { Course } from "../course/format.ts";
import { type Player, playerAt, type World } from "../match/world.ts";
import type { ObstacleState } from "../obstacles/table.ts";
import { type People, ROOM_FIELDS, roomFieldsOf } from "./people.ts";
import { carrySpring, isWhole, readSpring } from "./springs.ts";
import type { GameState, SpringState } from "./state.ts";

/**
 * The world that a state describes. Call it after every patch, with its own last result, unstepped, as
 * `previous`. Without that, the pucks are as the server last wrote them whole.
 */
export function readWorld(state: GameState, course: Course, previous?: World): World {
  const {
    velocityTick,
    sparse,
    springs,
    players,
    turnSeat,
    spectators,
    holeResults,
    playerResults,
    challenge,
    ...rest
  } = state.toJSON();
  const fields = Object.fromEntries(Object.entries(rest).filter(([name]) => !(name in ROOM_FIELDS)));
  const seated = Object.entries(players).map(([sessionId, { name, colour, skin, ...player }]): Player => {
    const puck = springs[sessionId] as SpringState;
    const spring = readSpring(puck);
    const last = previous && !isWhole(puck, state) && playerAt(previous, player.seat);
    if (!last) return { ...player, spring };
    return { ...player, spring: carrySpring(last.spring, spring, rest.tick - previous.tick, rest.settings) };
  });
  return {
    ...(fields as unknown as typeof rest & ObstacleState),
    course,
    turn: turnSeat,
    players: seated.sort((a, b) => a.seat - b.seat),
  };
}

/** Players come in the order of their seats, whatever order they last connected in. */
export function readPeople(state: GameState): People {
  const { players, spectators } = state;
  const bySeat = [...players].sort(([, a], [, b]) => a.seat - b.seat);
  return {
    seated: new Map(
      bySeat.map(([sessionId, { seat, name, skin }]) => [seat, { sessionId, name, skin: skin || undefined }]),
    ),
    spectators: [...spectators].map(([sessionId, name]) => ({ sessionId, name })),
    ...roomFieldsOf(state),
    challenge: state.challenge.toJSON(),
    scorecard: { holes: state.holeResults.toJSON(), team: state.playerResults.toJSON() },
  };
}
