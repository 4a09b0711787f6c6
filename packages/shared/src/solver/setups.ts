// What a team can do between putts: hold plates, steer the cube, and wait for an orbiter to pass.

import type { Input, StampedInput } from "../match/inputs.ts";
import { isAsleep, isAtRest } from "../match/pucks.ts";
import { step } from "../match/step.ts";
import { cloneWorld, SEATS, type World } from "../match/world.ts";
import { KEYS } from "../motion/cube.ts";
import { TICKS_PER_SECOND, TURN } from "../motion/exact.ts";
import { platePositionsFor } from "./plate-positions.ts";
import { gatesAhead, type Route } from "./route.ts";
import { stepWhile, waitTicks } from "./simulate.ts";
import type { Task } from "./task.ts";

/** A way of playing a hole so far: the inputs, and the world that they lead to. */
export interface Line {
  world: World;
  inputs: StampedInput[];
}

/** Ticks. They share no factor, so that they catch any orbiter at different points. */
const WAITS = [0, 37, 83];
const { left, right, up, down, shift } = KEYS;
const CORNERS = [left | up, right | up, left | down, right | down].map((arrows) => arrows | shift);

function branch({ world, inputs }: Line): Line {
  return { world: cloneWorld(world), inputs: [...inputs] };
}

export function play(line: Line, inputs: Input[]): void {
  step(line.world, inputs);
  line.inputs.push(...inputs.map((input) => ({ ...input, tick: line.world.tick })));
}

/** Players join as they are needed. */
function* holdPlates(line: Line, route: Route, seats: number): Task {
  const { world } = line;
  const positions = platePositionsFor(route.hole, gatesAhead(route, world.ball)).slice(0, seats);
  if (positions.length === 0) return;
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
  const held = branch(from);
  yield* holdPlates(held, route, seats);
  const ready: Line[] = [];
  for (const posed of yield* cubePoses(held, route, thorough)) {
    for (const ticks of thorough && route.hole.orbiters.length + route.hole.bars.length > 0 ? WAITS : [0]) {
      const line = branch(posed);
      yield* waitTicks(line.world, ticks);
      ready.push(line);
    }
  }
  return ready;
}
