import type { Course } from "../course/format.ts";
import { type Player, playerAt, type World } from "../match/world.ts";
import type { Spring } from "../motion/spring.ts";
import { PATCH_TICKS } from "./limits.ts";
import type { People } from "./people.ts";
import { carrySpring, readSpring } from "./springs.ts";
import type { GameState, PlayerState, SpringState } from "./state.ts";

// Players and the world are spelled out, since `toJSON` takes five times as long over a full room.
function readPlayer(player: PlayerState, spring: Spring): Player {
  return {
    seat: player.seat,
    bot: player.bot,
    connected: player.connected,
    spring,
    steering: player.steering,
    activeTick: player.activeTick,
    skipped: player.skipped,
    spent: player.spent,
    struck: player.struck,
    helped: player.helped,
    aimX: player.aimX,
    aimY: player.aimY,
    locked: player.locked,
    keys: player.keys,
    putts: player.putts,
    assists: player.assists,
    sinks: player.sinks,
  };
}

/**
 * The world that a state describes. Call it after every patch, with its own last result, unstepped, as
 * `previous`. Without that, the pucks' velocities are a little off until the server next sends them.
 */
export function readWorld(state: GameState, course: Course, previous?: World): World {
  const carries = state.velocityTick !== state.tick && previous?.tick === state.tick - PATCH_TICKS;
  const settings = state.settings.toJSON();
  const players: Player[] = [];
  state.players.forEach((player, sessionId) => {
    const spring = readSpring(state.springs.get(sessionId) as SpringState);
    const last = carries && playerAt(previous, player.seat);
    if (last) ({ vx: spring.vx, vy: spring.vy } = carrySpring(last.spring, spring, settings));
    players.push(readPlayer(player, spring));
  });

  return {
    course,
    courseId: state.courseId,
    mode: state.mode,
    settings,
    tick: state.tick,
    hole: state.hole,
    holeTick: state.holeTick,
    phase: state.phase,
    phaseTick: state.phaseTick,
    ball: state.ball.toJSON(),
    lieX: state.lieX,
    lieY: state.lieY,
    stuckTicks: state.stuckTicks,
    hiddenTicks: state.hiddenTicks,
    strokes: state.strokes,
    par: state.par,
    putter: state.putter,
    putters: state.putters,
    helpers: state.helpers,
    turn: state.turnSeat,
    turnSeconds: state.turnSeconds,
    fireTick: state.fireTick,
    card: state.card.toJSON(),
    players: players.sort((a, b) => a.seat - b.seat),
    orbits: state.orbits.toJSON(),
    plates: state.plates.toJSON(),
    gates: state.gates.toJSON(),
    cube: state.cube.toJSON(),
  };
}

/** Players come in the order of their seats, whatever order they last connected in. */
export function readPeople(state: GameState): People {
  const { players, spectators, host, locked, unsaved, daily, removed, round, replayable } = state;
  const bySeat = [...players].sort(([, a], [, b]) => a.seat - b.seat);
  return {
    seated: new Map(bySeat.map(([sessionId, { seat, name }]) => [seat, { sessionId, name }])),
    spectators: [...spectators].map(([sessionId, name]) => ({ sessionId, name })),
    host,
    locked,
    unsaved,
    daily,
    removed,
    round,
    replayable,
    scorecard: { holes: state.holeResults.toJSON(), team: state.playerResults.toJSON() },
  };
}
