// From a replay's track to a world that today's scene can draw. Nothing here steps.
import { length } from "../../motion/exact.ts";
import type { Moment } from "../moments.ts";
import { join } from "../players.ts";
import { createWorld } from "../round.ts";
import { NOBODY, type Player, playerAt, type World } from "../world.ts";
import { countUntil, isOn, valuesAt } from "./curves.ts";
import type { Replay, Track, TrackPuck, TrackState } from "./format.ts";

/** More than this in one tick is a tunnel or a reset, a drone's restart, or an angle wrapping round. */
const BALL_JUMP = 4;
const DRONE_JUMP = 45;
const CUBE_JUMP = 3;

export function stateAt({ states }: Track, tick: number): TrackState {
  return states[Math.max(0, countUntil(states, tick, (state) => state.tick) - 1)] as TrackState;
}

export function pucksAt({ pucks }: Track, tick: number): TrackPuck[] {
  return pucks.filter(({ seated }) => isOn(seated, tick));
}

/** Those after one tick, up to another. */
export function momentsBetween({ moments }: Track, after: number, until: number): Moment[] {
  const count = (tick: number): number => countUntil(moments, tick, (moment) => moment.tick);
  return moments.slice(count(after), count(until));
}

export function ballAt({ ball }: Track, tick: number): World["ball"] {
  const [x = 0, y = 0, qx = 0, qy = 0, qz = 0, qw = 1] = valuesAt(ball, tick, BALL_JUMP);
  const [lastX = 0, lastY = 0] = valuesAt(ball, tick - 1, BALL_JUMP);
  const rolled = length(x - lastX, y - lastY) <= BALL_JUMP;
  const size = length(length(qx, qy), length(qz, qw)) || 1;
  const [vx, vy] = rolled ? [x - lastX, y - lastY] : [0, 0];
  return { x, y, vx, vy, qx: qx / size, qy: qy / size, qz: qz / size, qw: qw / size };
}

function seatPuck(world: World, puck: TrackPuck): void {
  const { tick } = world;
  join(world, { type: "join", seat: puck.seat, bot: puck.bot });
  const player = playerAt(world, puck.seat) as Player;
  const [x = 0, y = 0, targetX = 0, targetY = 0] = valuesAt(puck.path, tick);
  // The scene asks the rules who is a ghost. Making it a matter of speed gets the recorded answer.
  player.spring = { x, y, vx: isOn(puck.ghost, tick) ? 0 : 1, vy: 0, targetX, targetY };
  player.activeTick = -Infinity;
  [player.aimX = 0, player.aimY = 0] = valuesAt(puck.aim, tick);
  for (const flag of ["connected", "steering", "spent", "locked"] as const)
    player[flag] = isOn(puck[flag], tick);
}

/** Any tick takes the same time to reach. It may have a fraction. What the track leaves out is as on a new hole. */
export function worldAt({ course, hole, mode, track }: Replay, tick: number): World {
  const card = Array(hole).fill({ strokes: 0, sankBy: NOBODY, putters: 0, helpers: 0 });
  const world = createWorld({ course, courseId: "", mode, card }, track.holeTick);
  const { cubeHolder, ...state } = stateAt(track, tick);
  Object.assign(world, state, { tick });
  world.ball = ballAt(track, tick);
  world.hiddenTicks = Number(isOn(track.inTunnel, tick));
  world.plates = world.plates.map((_, index) => Number(isOn(track.plates[index] ?? [], tick)));
  world.gates = world.gates.map((_, index) => isOn(track.gates[index] ?? [], tick));

  const { cube } = world;
  [cube.x = 0, cube.y = 0, cube.yaw = 0, cube.roll = 0] = valuesAt(track.cube, tick, CUBE_JUMP);
  cube.holder = cubeHolder;
  for (const [index, drone] of world.orbits.filter(({ kind }) => kind === "steered").entries()) {
    const path = track.drones[index];
    if (path) [drone.x = 0, drone.y = 0, drone.heading = 0] = valuesAt(path, tick, DRONE_JUMP);
  }
  for (const puck of pucksAt(track, tick)) seatPuck(world, puck);
  return world;
}

/** How much of a very long hole's start was not kept. A new round's first tick sets it up, and is never recorded. */
export function missingTicks({ holeTick, from }: Track): number {
  return from > holeTick + 1 ? from - holeTick : 0;
}
