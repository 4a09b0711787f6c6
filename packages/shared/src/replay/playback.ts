// From a replay's track to a world that today's scene can draw, with the poses in poses.ts. Nothing here steps.
import type { Hole } from "../course/format.ts";
import type { GameEvent } from "../match/events.ts";
import { MODES, rulesOf } from "../match/modes/table.ts";
import { join } from "../match/players.ts";
import { createWorld } from "../match/round.ts";
import { holeOf, NOBODY, type Player, playerAt, type World } from "../match/world.ts";
import { length } from "../motion/exact.ts";
import { EVENT_KINDS } from "../obstacles/events.ts";
import { laterSlots } from "../obstacles/state.ts";
import { countUntil, isOn, itemsBetween, valuesAt } from "./curves.ts";
import type { Replay, Track, TrackPuck, TrackState } from "./format.ts";
import { orbitsAt } from "./poses.ts";

/** More than this in one tick is a tunnel or a reset, or an angle wrapping round. */
const BALL_JUMP = 4;
const CUBE_JUMP = 3;
const TRACK_PHASES = ["aiming", "rolling", "splash", "fall", "sunk", "conceded"] as const;
type TrackPhase = (typeof TRACK_PHASES)[number];

/** A phase that this build does not know is shown as aiming. */
export function stateAt({ states }: Track, tick: number): TrackState & { phase: TrackPhase } {
  const state = states[Math.max(0, countUntil(states, tick, (each) => each.tick) - 1)] as TrackState;
  return { ...state, phase: TRACK_PHASES.find((known) => known === state.phase) ?? "aiming" };
}

export function pucksAt({ pucks }: Track, tick: number): TrackPuck[] {
  return pucks.filter(({ seated }) => isOn(seated, tick));
}

/** Those after one tick, up to another, of the kinds that this build knows. */
export function eventsBetween({ moments }: Track, after: number, until: number): GameEvent[] {
  return itemsBetween(moments, after, until).filter((event): event is GameEvent =>
    EVENT_KINDS.some((kind) => kind === event.kind),
  );
}

export function ballAt({ ball, height, flying = [] }: Track, tick: number): World["ball"] {
  const [x = 0, y = 0, qx = 0, qy = 0, qz = 0, qw = 1] = valuesAt(ball, tick, BALL_JUMP);
  const [lastX = 0, lastY = 0] = valuesAt(ball, tick - 1, BALL_JUMP);
  const rolled = length(x - lastX, y - lastY) <= BALL_JUMP;
  const size = length(length(qx, qy), length(qz, qw)) || 1;
  const [vx, vy] = rolled ? [x - lastX, y - lastY] : [0, 0];
  const [z = 0] = height ? valuesAt(height, tick, BALL_JUMP) : [];
  const turn = { qx: qx / size, qy: qy / size, qz: qz / size, qw: qw / size };
  return { x, y, vx, vy, ...turn, z, vz: 0, flying: isOn(flying, tick) };
}

function seatPuck(world: World, puck: TrackPuck): void {
  const { tick } = world;
  join(world, { type: "join", seat: puck.seat, bot: puck.bot });
  const player = playerAt(world, puck.seat) as Player;
  const [x = 0, y = 0, targetX = 0, targetY = 0] = valuesAt(puck.path, tick);
  player.spring = { x, y, vx: 0, vy: 0, targetX, targetY };
  [player.aimX = 0, player.aimY = 0] = valuesAt(puck.aim, tick);
  for (const flag of ["connected", "steering", "spent", "locked"] as const)
    player[flag] = isOn(puck[flag], tick);
}

/** The par that the team played to. */
export function playedPar({ course, hole, result }: Replay): number {
  return result.par ?? (course.holes[hole] as Hole).par;
}

/** Any tick takes the same time to reach. It may have a fraction. What the track leaves out is as on a new hole. */
export function worldAt(replay: Replay, tick: number): World {
  const { course, hole, mode, track } = replay;
  const card = Array(hole).fill({ strokes: 0, par: 0, sankBy: NOBODY, putters: 0, helpers: 0 });
  // An unknown mode is drawn as the plainest one.
  const drawnAs = MODES.find((known) => known === mode && !rulesOf(known).practiceGreen) ?? "free";
  const world = createWorld({ course, courseId: "", mode: drawnAs, card }, track.holeTick);
  const { cubeHolder, ...state } = stateAt(track, tick);
  Object.assign(world, state, { tick, par: playedPar(replay) });
  world.ball = ballAt(track, tick);
  world.hiddenTicks = Number(isOn(track.inTunnel, tick));
  world.plates = world.plates.map((_, index) => Number(isOn(track.plates[index] ?? [], tick)));
  world.gates = world.gates.map((_, index) => isOn(track.gates[index] ?? [], tick));

  const { cube } = world;
  [cube.x = 0, cube.y = 0, cube.yaw = 0, cube.roll = 0] = valuesAt(track.cube, tick, CUBE_JUMP);
  cube.holder = cubeHolder;
  world.orbits = orbitsAt(holeOf(world), track, tick);
  for (const { path, type, set } of laterSlots(world)) {
    const curve = track.obstacles?.[path];
    if (!curve) continue;
    const [value = 0] = valuesAt(curve, type.startsWith("float") ? tick : Math.floor(tick));
    set(world, type === "boolean" ? value > 0.5 : type.startsWith("float") ? value : Math.round(value));
  }
  for (const puck of pucksAt(track, tick)) seatPuck(world, puck);
  return world;
}

/** How much of a very long hole's start was not kept. A new round's first tick sets it up, and is never recorded. */
export function missingTicks({ holeTick, from }: Track): number {
  return from > holeTick + 1 ? from - holeTick : 0;
}
