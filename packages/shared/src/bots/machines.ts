// Running a machine: try a few times to start and stop it, or ways to tilt it, and keep the best.

import { layoutOf } from "../course/layout.ts";
import { join } from "../match/players.ts";
import { cloneWorld, holeOf, type World } from "../match/world.ts";
import { isOn } from "../obstacles/machines.ts";
import { type HoleMachine, isDrawbridge, waysToRun } from "../solver/machines.ts";
import type { PlatePosition } from "../solver/plate-positions.ts";
import type { Route } from "../solver/route.ts";
import { byCostToGo } from "../solver/search.ts";
import { stepWhile } from "../solver/stepping.ts";
import type { Task } from "../solver/task.ts";
import { estimate } from "./estimate.ts";
import { STEP_TICKS } from "./operators.ts";
import { error } from "./skill.ts";
import { type BotState, cloneForPlanning, type Forecast, type PlannedRun } from "./state.ts";

/** A run is planned once the ball is this near, in ticks, and starts no sooner than this after that. */
const HORIZON_TICKS = 80;
const PLANNING_TICKS = 6;
/** Starts are tried from this long before the ball comes, until this long after or until it has left. */
const EARLY_TICKS = 6;
const LATE_TICKS = 60;
const STARTS = 6;
const DURATIONS = [10, 18, 28, 40, 60];
/** How many of the best runs are tried again with errors of timing, of this many deviations. */
const FINALISTS = 3;
const MISTIMED = 1.3;
/** In centimetres: a run must gain this much. */
const WORTHWHILE = 5;

interface Trial {
  run: PlannedRun;
  cost: number;
}

/** Stands an intangible puck on each position, and nobody else on the hole. */
function standOn(world: World, { plates }: HoleMachine, positions: PlatePosition[]): void {
  world.players = [];
  for (const plate of plates) world.plates[plate] = 0;
  for (const [seat, { x, y }] of positions.entries()) {
    join(world, { type: "join", seat, bot: true });
    const spring = { x, y, vx: 0, vy: 0, targetX: x, targetY: y };
    Object.assign(world.players[seat] as object, { spring, steering: true, spent: true });
  }
}

function rollUntil(world: World, tick: number): Task {
  return stepWhile(world, () => world.phase === "rolling" && world.tick < tick);
}

function* tryRun(start: World, route: Route, machine: HoleMachine, run: PlannedRun): Task<Trial> {
  const world = cloneWorld(start);
  if (run.from > world.tick) standOn(world, machine, []);
  if (run.from < run.until) {
    yield* rollUntil(world, run.from);
    standOn(world, machine, run.positions);
  }
  if (run.until < Infinity) {
    yield* rollUntil(world, run.until);
    standOn(world, machine, []);
  }
  return { run, cost: yield* estimate(world, route) };
}

const shifted = ({ positions, from, until }: PlannedRun, ticks: number): PlannedRun => ({
  positions,
  from: from + ticks,
  until: until + ticks,
});

/** `first` and `last` are the ticks between which it could be started to some effect. */
function* bestRun(
  state: BotState,
  route: Route,
  machine: HoleMachine,
  first: number,
  last: number,
): Task<PlannedRun> {
  const start = cloneForPlanning(state.world, route);
  const ways = waysToRun(route.hole, machine);
  const [positions = []] = ways;
  const isBridge = isDrawbridge(machine);
  const wasOn = isBridge || (machine.control === "switch" && isOn(state.world, machine.plates));
  if (wasOn) standOn(start, machine, positions);
  yield* rollUntil(start, first - 2 * state.skill.timingTicks);
  const attempt = (run: PlannedRun): Task<Trial> => tryRun(start, route, machine, run);

  const plain = yield* attempt(
    isBridge ? { positions, from: 0, until: Infinity } : { positions, from: 0, until: 0 },
  );
  const trials: Trial[] = [];
  const starts = ways.length > 1 || wasOn ? 1 : STARTS;
  for (const way of isBridge ? [] : ways) {
    for (let nth = 0; nth < starts; nth++) {
      const from = wasOn ? 0 : first + Math.round(((last - first) * nth) / starts);
      trials.push(yield* attempt({ positions: way, from, until: Infinity }));
    }
  }
  // What overshoots when it is left on, as a magnet or a tailwind does, may be best when it is let go.
  const { run: held } = (ways.length > 1 ? trials.sort(byCostToGo)[0] : trials[0]) ?? plain;
  for (const ticks of DURATIONS) trials.push(yield* attempt({ ...held, until: first + ticks }));

  let best = { ...plain, cost: plain.cost - WORTHWHILE };
  const slip = Math.round(MISTIMED * state.skill.timingTicks);
  const finalists = trials.sort(byCostToGo).filter(({ cost }) => cost < best.cost);
  for (const { run, cost } of finalists.slice(0, FINALISTS)) {
    const [early, late] = [yield* attempt(shifted(run, -slip)), yield* attempt(shifted(run, slip))];
    const likely = (early.cost + 2 * cost + late.cost) / 4;
    if (likely < best.cost) best = { run, cost: likely };
  }
  return best.run;
}

/** Plans for each machine that has a crew, once for each forecast, when the ball is about to reach it. */
export function* planRuns(state: BotState, route: Route, forecast: Forecast): Task {
  for (const machine of layoutOf(holeOf(state.world)).machines) {
    const crew = state.plans.crews.get(machine);
    if (!crew || crew.plannedOn === forecast) continue;
    const soonest = state.world.tick + STEP_TICKS + PLANNING_TICKS;
    const ahead = forecast.path.slice(soonest - forecast.tick);
    const comes = ahead.findIndex(machine.covers);
    if (comes < 0 || comes > HORIZON_TICKS) continue;
    const leaves = ahead.findIndex((ball, index) => index > comes && !machine.covers(ball));
    const last = soonest + Math.min(leaves < 0 ? ahead.length : leaves, comes + LATE_TICKS);
    crew.plannedOn = forecast;
    const run = yield* bestRun(state, route, machine, soonest + Math.max(0, comes - EARLY_TICKS), last);
    crew.run = shifted(run, error(state.rng, state.skill.timingTicks));
  }
}
