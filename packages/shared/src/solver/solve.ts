import type { Hole } from "../course/format.ts";
import { courseOf, withPars } from "../course/write.ts";
import type { StampedInput } from "../match/inputs.ts";
import { createWorld } from "../match/round.ts";
import { GIVE_UP } from "../match/scoring.ts";
import { step } from "../match/step.ts";
import { holeOf, SEATS, type World } from "../match/world.ts";
import type { Vec } from "../motion/exact.ts";
import { findRoute, type Route, tollAhead } from "./route.ts";
import { byCostToGo, type Fan, searchFan } from "./search.ts";
import { type Line, play, setUp } from "./setups.ts";
import { type Outcome, rollOf, SUNK, simulate } from "./simulate.ts";
import type { Task } from "./task.ts";

export interface Solution {
  strokes: number;
  /** One more than the solver needs: it never misses, but it never touches the ball with a puck either. */
  suggestedPar: number;
  /** From a world made by `worldOn`: joins, cursors and putts, and nothing else. */
  inputs: StampedInput[];
}

export interface Progress {
  steps: number;
  /** The fewest strokes so far. Without it, the solver has not reached the cup. */
  best?: Solution;
  /** Set if the search was cut short: by its budget, or with no way found in MOST_STROKES. */
  stoppedBy?: "budget" | "strokes";
}

/** A few seconds' work. Most holes need far less. */
export const SOLVER_STEPS = 4_000_000;
/** The solver pauses about this often, in steps: a millisecond or so. */
const SLICE = 1000;
/** The highest par that a course file can state. */
const HIGHEST_PAR = 12;
/** No hole is played for longer. */
export const MOST_STROKES = HIGHEST_PAR + GIVE_UP;
/** Lies nearer to each other than about this, in centimetres, count as one. */
const SAME_LIE = 12;

interface Pass {
  fan: Fan;
  /** How many lies are followed up after each stroke. */
  width: number;
  thorough: boolean;
}

/** A quick pass finds some way to the cup, and a wide one looks for a shorter. */
const PASSES: Pass[] = [
  {
    fan: { spacing: 15, eachSide: 8, powers: [1, 0.6, 0.3], refined: 2, halvings: 4 },
    width: 1,
    thorough: false,
  },
  {
    fan: { spacing: 4, eachSide: 44, powers: [1, 0.75, 0.5], refined: 6, halvings: 5 },
    width: 3,
    thorough: true,
  },
];

/** This hole alone, in `free` mode, with nobody on it yet. */
export function worldOn(hole: Hole): World {
  return createWorld({ course: courseOf(hole.name, "meadow", [hole]), courseId: "", mode: "free" });
}

/** One player has joined, and is about to putt. */
export function lineFromTee(hole: Hole): Line {
  const line = { world: worldOn(hole), inputs: [] };
  play(line, [{ type: "join", seat: 0, bot: false }]);
  return line;
}

function extended(line: Line, { putt, world }: Outcome): Line {
  return { world, inputs: [...line.inputs, { ...rollOf(putt, 0), tick: line.world.tick + 1 }] };
}

/** A beam search: the first line that sinks the ball in fewer than `limit` strokes, or else what ran out. */
function* searchLines(
  start: Line,
  route: Route,
  pass: Pass,
  limit: number,
  seats: number,
): Task<Line | "strokes" | "lies"> {
  const seen = new Set<string>();
  function isNew(world: World): boolean {
    const { ball } = world;
    const lie = `${Math.round(ball.x / SAME_LIE)} ${Math.round(ball.y / SAME_LIE)} ${tollAhead(route, ball, world)}`;
    return !seen.has(lie) && !!seen.add(lie);
  }

  let lines = [start];
  for (let strokes = 1; strokes < limit; strokes++) {
    const tried: (Outcome & { line: Line })[] = [];
    for (const from of lines) {
      for (const line of yield* setUp(from, route, pass.thorough, seats)) {
        const { world } = line;
        const outcomes = yield* searchFan(world.ball, route, pass.fan, (putt) =>
          simulate(world, putt, route),
        );
        if (outcomes[0]?.cost === SUNK) return extended(line, outcomes[0]);
        tried.push(...outcomes.map((outcome) => ({ ...outcome, line })));
      }
    }
    lines = [];
    for (const outcome of tried.sort(byCostToGo)) {
      // The last stroke of all ends with the hole given up.
      const rests = outcome.world.phase === "aiming" || outcome.world.phase === "conceded";
      if (lines.length < pass.width && rests && isNew(outcome.world))
        lines.push(extended(outcome.line, outcome));
    }
    if (lines.length === 0) return "lies";
  }
  return "strokes";
}

function* searchHole(hole: Hole, seats: number, progress: Progress): Task {
  // With its own pars, the hole might be given up before the solver has shown how long it is.
  const start = lineFromTee(withPars(hole, HIGHEST_PAR));
  const route = yield* findRoute(holeOf(start.world), seats);
  for (const pass of PASSES) {
    const line = yield* searchLines(start, route, pass, progress.best?.strokes ?? MOST_STROKES + 1, seats);
    progress.stoppedBy = line === "strokes" && !progress.best ? line : undefined;
    if (typeof line === "string") continue;
    const { strokes } = line.world;
    progress.best = { strokes, suggestedPar: Math.min(HIGHEST_PAR, strokes + 1), inputs: line.inputs };
  }
}

/**
 * Looks for the fewest strokes that sink a hole, through the real `step`. It ends when it runs out of
 * lies to try or of budget, and the same hole and budget always give the same result. It seats as many
 * players as the plates need, up to `seats`.
 */
export function* solve(
  hole: Hole,
  budget = SOLVER_STEPS,
  seats = SEATS,
): Generator<Progress, Progress, void> {
  const progress: Progress = { steps: 0 };
  let pauseAt = SLICE;
  for (const steps of searchHole(hole, seats, progress)) {
    progress.steps += steps;
    if (progress.steps >= budget) return { ...progress, stoppedBy: "budget" };
    if (progress.steps < pauseAt) continue;
    pauseAt = progress.steps + SLICE;
    yield { ...progress };
  }
  return progress;
}

/** Plays inputs until their last stroke ends. A path holds the ball's place at each tick of one stroke. */
export function playSolution(hole: Hole, inputs: StampedInput[]): { world: World; paths: Vec[][] } {
  const world = worldOn(hole);
  const paths: Vec[][] = [];
  const lastTick = inputs.at(-1)?.tick ?? 0;
  while (world.tick < lastTick || world.phase === "rolling") {
    const { x, y } = world.ball;
    const wasRolling = world.phase === "rolling";
    step(
      world,
      inputs.filter(({ tick }) => tick === world.tick + 1),
    );
    if (!wasRolling && world.phase === "rolling") paths.push([{ x, y }]);
    if (wasRolling || world.phase === "rolling") paths.at(-1)?.push({ x: world.ball.x, y: world.ball.y });
  }
  return { world, paths };
}
