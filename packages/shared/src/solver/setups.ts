// What a team can do between putts: hold plates, run a machine, steer the cube, and wait for an orbiter to pass.

import { layoutOf } from "../course/layout.ts";
import type { Input, StampedInput } from "../match/inputs.ts";
import { isAsleep, isAtRest } from "../match/pucks.ts";
import { step } from "../match/step.ts";
import { cloneWorld, SEATS, type World } from "../match/world.ts";
import { KEYS } from "../motion/cube.ts";
import { TICKS_PER_SECOND, TURN, type Vec } from "../motion/exact.ts";
import { isOn } from "../obstacles/machines.ts";
import { isDrawbridge, machinesAhead, waysToRun } from "./machines.ts";
import { platePositionsFor } from "./plate-positions.ts";
import { gatesAhead, type Route } from "./route.ts";
import { waitTicks } from "./simulate.ts";
import { stepWhile } from "./stepping.ts";
import type { Task } from "./task.ts";

/** A way of playing a hole so far: the inputs, and the world that they lead to. */
export interface Line {
  world: World;
  inputs: StampedInput[];
}

/** Ticks. They share no factor, so that they catch any orbiter at different points. */
const WAITS = [0, 37, 83];
/** Long enough for the longest ferry to come back. */
const MACHINE_TICKS = 5 * TICKS_PER_SECOND;
const MACHINES_TRIED = 2;
const { left, right, up, down, shift } = KEYS;
const CORNERS = [left | up, right | up, left | down, right | down].map((arrows) => arrows | shift);

function branch({ world, inputs }: Line): Line {
  return { world: cloneWorld(world), inputs: [...inputs] };
}

export function play(line: Line, inputs: Input[]): void {
  step(line.world, inputs);
  line.inputs.push(...inputs.map((input) => ({ ...input, tick: line.world.tick })));
}

/** Players join as they are needed. Any other whose puck is running a machine steps off, to the ball. */
function* holdPlates(from: Line, { hole }: Route, wanted: Vec[]): Task<Line> {
  const line = branch(from);
  const { world } = line;
  const { machines } = layoutOf(hole);
  const isRunning = machines.some(({ plates }) => isOn(world, plates));
  const positions = [
    ...wanted,
    ...(isRunning ? world.players.slice(wanted.length).map(() => world.ball) : []),
  ];
  if (positions.length === 0) return line;
  play(
    line,
    positions.flatMap(({ x, y }, seat): Input[] => [
      ...(seat < world.players.length ? [] : [{ type: "join", seat, bot: false } as const]),
      { type: "cursor", seat, x, y },
    ]),
  );
  yield* stepWhile(world, () => !world.players.every(({ spring }) => isAtRest(spring)));
  // A plate may lie in the ball's way. The putt takes the first puck out of play, and waiting takes the rest.
  const holders = world.players.slice(1);
  yield* stepWhile(world, () => !holders.every((holder) => isAsleep(world, holder)));
  if (machines.length > 0) yield* waitTicks(world, MACHINE_TICKS);
  return line;
}

/** The gates ahead open; if thorough, also with one of the nearest machines running from before the putt. */
function* plateHolds(line: Line, route: Route, thorough: boolean, seats: number): Task<Line[]> {
  const { ball } = line.world;
  const forGates = platePositionsFor(route.hole, gatesAhead(route, ball));
  const lines = [yield* holdPlates(line, route, forGates.slice(0, seats))];
  for (const machine of thorough ? machinesAhead(route, ball).slice(0, MACHINES_TRIED) : []) {
    if (isDrawbridge(machine)) continue;
    for (const positions of waysToRun(route.hole, machine).filter((_, index) => index % 2 === 0)) {
      if (positions.length <= seats)
        lines.push(yield* holdPlates(line, route, [...positions, ...forGates].slice(0, seats)));
    }
  }
  return lines;
}

function* withKeys(from: Line, keys: number, ticks: number): Task<Line> {
  const line = branch(from);
  const { targetX: x = 0, targetY: y = 0 } = line.world.players[0]?.spring ?? {};
  play(line, [{ type: "cursor", seat: 0, x, y, keys }]);
  yield* waitTicks(line.world, ticks - 1);
  play(line, [{ type: "cursor", seat: 0, x, y }]);
  return line;
}

/** The cube as it stands and turned by each sixteenth of a turn; if thorough, also pushed to each corner. */
function* cubePoses(line: Line, { hole: { cube } }: Route, thorough: boolean): Task<Line[]> {
  const lines = [line];
  if (!cube) return lines;
  const sixteenth = (TURN / 16 / (line.world.settings.cubeTurn * cube.turnScale)) * TICKS_PER_SECOND;
  if (sixteenth < 10 * TICKS_PER_SECOND) {
    for (const count of [1, 2, 3]) lines.push(yield* withKeys(line, left, Math.round(count * sixteenth)));
  }
  if (thorough) for (const keys of CORNERS) lines.push(yield* withKeys(line, keys, 3 * TICKS_PER_SECOND));
  return lines;
}

/** The ways to get ready for the next putt. */
export function* setUp(from: Line, route: Route, thorough: boolean, seats = SEATS): Task<Line[]> {
  const poses: Line[] = [];
  for (const held of yield* plateHolds(from, route, thorough, seats))
    poses.push(...(yield* cubePoses(held, route, thorough)));
  const ready: Line[] = [];
  for (const posed of poses) {
    for (const ticks of thorough && route.hole.orbiters.length + route.hole.bars.length > 0 ? WAITS : [0]) {
      const line = branch(posed);
      yield* waitTicks(line.world, ticks);
      ready.push(line);
    }
  }
  return ready;
}
