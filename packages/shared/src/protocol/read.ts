import type { Course } from "../course/format.ts";
import { type Player, playerAt, type World } from "../match/world.ts";
import { fieldsReader } from "./fields.ts";
import { type People, ROOM_FIELDS, roomFieldsOf } from "./people.ts";
import { carrySpring, isWhole, readSpring } from "./springs.ts";
import type { GameState, SpringState } from "./state.ts";

/** All that the state has beside the world's own fields. */
const readFields = fieldsReader([
  ...[
    "velocityTick",
    "sparse",
    "springs",
    "players",
    "turnSeat",
    "spectators",
    "holeResults",
    "playerResults",
    "challenge",
  ],
  ...Object.keys(ROOM_FIELDS),
]);
const readPlayer = fieldsReader(["name", "colour", "skin"]);

/**
 * The world that a state describes. Call it after every patch, with its own last result, unstepped, as
 * `previous`. Without that, the pucks are as the server last wrote them whole.
 */
export function readWorld(state: GameState, course: Course, previous?: World): World {
  const world = readFields(state) as unknown as World;
  world.course = course;
  world.turn = state.turnSeat;
  world.players = [];
  state.players.forEach((from, sessionId) => {
    const player = readPlayer(from) as unknown as Player;
    const puck = state.springs.get(sessionId) as SpringState;
    const last = previous && !isWhole(puck, state) && playerAt(previous, player.seat);
    player.spring = readSpring(puck);
    if (last)
      player.spring = carrySpring(last.spring, player.spring, world.tick - previous.tick, world.settings);
    world.players.push(player);
  });
  world.players.sort((a, b) => a.seat - b.seat);
  return world;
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
