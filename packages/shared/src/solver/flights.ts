// Where a ball comes down that leaves each lip and cliff of a hole, found by playing the rules.

import type { Hole } from "../course/format.ts";
import { layoutOf, onCourse } from "../course/layout.ts";
import { courseOf } from "../course/write.ts";
import { type Cliff, heightOn, planeAt } from "../geometry/levels.ts";
import { createWorld } from "../match/round.ts";
import { step } from "../match/step.ts";
import { cloneWorld, enterPhase, type World } from "../match/world.ts";
import { MAX_SPEED } from "../motion/ball.ts";
import { length, type Vec } from "../motion/exact.ts";
import { type Task, weightOf } from "./task.ts";

export interface Flight {
  from: Vec;
  /** Where its last bounce ends. */
  to: Vec;
  /** A putt alone is not so fast by then. */
  needsPush: boolean;
}

/** Centimetres a tick. */
const PUTT_SPEEDS = [1.1, 1.5, 1.9, 2.3];
/** Centimetres between trials along an edge, and from the edge back to where each starts. */
const SPACING = 15;
const RUN_UP = 4;
/** On a hole with more edge than this many trials cover, they are spread out. */
const MOST_STARTS = 100;
const LONGEST_TICKS = 300;

function sizeOf({ ax, ay, bx, by }: Cliff): number {
  return length(bx - ax, by - ay);
}

/** Undefined if the ball is lost, or never leaves the ground. */
function landing(world: World): Vec | undefined {
  const { ball } = world;
  let flown = false;
  while (world.phase === "rolling" && world.tick < (flown ? LONGEST_TICKS : 2 * RUN_UP)) {
    step(world, []);
    if (flown && !ball.flying) break;
    flown ||= ball.flying;
  }
  const isLost = world.phase === "fall" || world.phase === "splash";
  return flown && !isLost && !ball.flying ? { x: ball.x, y: ball.y } : undefined;
}

export function* flightsOn(hole: Hole): Task<Flight[]> {
  const layout = layoutOf(hole);
  // A ball does not leave a jump by its side.
  const edges = layout.cliffs.filter(
    ({ high, ax, ay, bx, by }) => Math.abs(heightOn(high, ax, ay) - heightOn(high, bx, by)) < 0.01,
  );
  const flights: Flight[] = [];
  if (edges.length === 0) return flights;
  const spacing = Math.max(SPACING, edges.reduce((sum, edge) => sum + sizeOf(edge), 0) / MOST_STARTS);
  const start = createWorld({ course: courseOf("", "meadow", [hole]), courseId: "", mode: "free" });
  enterPhase(start, "rolling");

  let owed = 0;
  for (const edge of edges) {
    const { ax, ay, bx, by, high } = edge;
    const size = sizeOf(edge);
    const out = { x: (ay - by) / size, y: (bx - ax) / size };
    owed += size / spacing;
    const isLip = high.slopeX !== 0 || high.slopeY !== 0;
    const count = Math.max(Number(isLip), Math.floor(owed));
    owed -= Math.floor(owed);
    for (let nth = 0; nth < count; nth++) {
      const share = (nth + 0.5) / count;
      const from = { x: ax + (bx - ax) * share - out.x * RUN_UP, y: ay + (by - ay) * share - out.y * RUN_UP };
      if (!onCourse(layout, from.x, from.y) || planeAt(layout.levels, from.x, from.y) !== high) continue;
      for (const speed of [...PUTT_SPEEDS, MAX_SPEED]) {
        const world = cloneWorld(start);
        Object.assign(world.ball, from, { vx: out.x * speed, vy: out.y * speed });
        const to = landing(world);
        if (to) flights.push({ from, to, needsPush: speed === MAX_SPEED });
        yield (5 + world.tick) * weightOf(hole);
      }
    }
  }
  return flights;
}
