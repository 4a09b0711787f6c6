import type { Hole } from "../course/format.ts";
import { layoutOf, levelsOf } from "../course/layout.ts";
import { levelAt } from "../geometry/levels.ts";
import { restingBall } from "../motion/ball.ts";
import { TICKS_PER_SECOND, type Vec } from "../motion/exact.ts";
import { endFlight } from "../motion/flight.ts";
import { startObstacles } from "../obstacles/state.ts";
import { type GameEvents, report } from "./events.ts";
import { standBall } from "./ground.ts";
import type { Round } from "./inputs.ts";
import { rulesOf } from "./modes/table.ts";
import { creditOperators, slidersOf } from "./obstacles.ts";
import { dropAim, parkedSpring } from "./players.ts";
import { isObstructed, nearestFreeSpot } from "./relief.ts";
import type { StrokeEnd } from "./rolling.ts";
import { addStroke, closeHole, strokeLimit, updatePar } from "./scoring.ts";
import { MATCH_SETTINGS, PRACTICE_SETTINGS, type Settings } from "./settings.ts";
import { passTurn, TURN_SECONDS } from "./turns.ts";
import { enterPhase, holeOf, NOBODY, type World } from "./world.ts";

/** How long the ball is gone after a splash, a fall or a putt sunk in practice. */
const PENALTY_TICKS = 1.25 * TICKS_PER_SECOND;
/** From the end of one hole to the start of the next. */
const BETWEEN_HOLES_TICKS = 5 * TICKS_PER_SECOND;
const SLOW_MOTION_TICKS = 3 * TICKS_PER_SECOND;

/** A stroke that two or more helped into the cup takes longer to show again. */
export function ticksBetweenHoles({ phase, players }: World): number {
  const helpers = phase === "sunk" ? players.filter(({ helped }) => helped).length : 0;
  return BETWEEN_HOLES_TICKS + (helpers > 1 ? SLOW_MOTION_TICKS : 0);
}

/** A round with no players yet, on its first unplayed hole. */
export function createWorld({ course, courseId, mode, card = [] }: Round, tick = 0): World {
  const world: World = {
    course,
    courseId,
    mode,
    settings: { ...(rulesOf(mode).practiceGreen ? PRACTICE_SETTINGS : MATCH_SETTINGS) },
    tick,
    hole: 0,
    holeTick: tick,
    phase: "aiming",
    phaseTick: tick,
    ball: restingBall(0, 0),
    lieX: 0,
    lieY: 0,
    stuckTicks: 0,
    hiddenTicks: 0,
    strokes: 0,
    par: 0,
    putter: NOBODY,
    putters: 0,
    helpers: 0,
    turn: NOBODY,
    turnSeconds: TURN_SECONDS,
    fireTick: 0,
    card: card.map((score) => ({ ...score })),
    players: [],
    ...startObstacles(course.holes[0] as Hole, tick),
  };
  startHole(world, Math.min(card.length, course.holes.length - 1));
  if (card.length >= course.holes.length) enterPhase(world, "finished");
  return world;
}

/** Everything but the players comes from a new world, so nothing can carry over. */
export function startRound(world: World, round: Round): void {
  const { players } = world;
  Object.assign(world, createWorld(round, world.tick), { players });
  for (const player of players) Object.assign(player, { putts: 0, assists: 0, sinks: 0 });
  updatePar(world);
  parkPucks(world);
}

function parkPucks(world: World): void {
  for (const player of world.players) {
    player.spring = parkedSpring(holeOf(world), player.seat);
    player.steering = false;
    player.spent = false;
    player.struck = false;
    player.keys = 0;
    dropAim(player);
  }
}

function startHole(world: World, index: number): void {
  world.hole = index;
  const hole = holeOf(world);
  world.holeTick = world.tick;
  world.ball = restingBall(...hole.tee);
  world.ball.z = levelAt(levelsOf(hole), ...hole.tee);
  [world.lieX, world.lieY] = hole.tee;
  world.strokes = 0;
  updatePar(world);
  world.putters = 0;
  world.helpers = 0;
  Object.assign(world, startObstacles(hole, world.tick, slidersOf(world)));
  parkPucks(world);
  nextStroke(world);
}

export function tune(world: World, changed: Partial<Settings>): void {
  const sliders = slidersOf(world);
  if (!sliders) return;
  Object.assign(sliders, changed);
  for (const retune of layoutOf(holeOf(world)).rules.tune) retune(world, changed);
}

function nextStroke(world: World): void {
  if (world.strokes >= strokeLimit(world)) {
    closeHole(world, "conceded");
    return;
  }
  enterPhase(world, "aiming");
  world.putter = NOBODY;
  for (const player of world.players) {
    player.spent = false;
    player.struck = false;
  }
  passTurn(world);
}

/** Leaves the ball here or, if it is in the way, at the nearest free spot. */
function placeBall(world: World, hole: Hole, at: Vec, pinned: boolean, events: GameEvents): void {
  const moved = pinned || isObstructed(world, hole, at);
  const spot = moved ? (nearestFreeSpot(world, hole, at) ?? { x: world.lieX, y: world.lieY }) : at;
  world.ball.x = spot.x;
  world.ball.y = spot.y;
  standBall(world.ball, layoutOf(hole));
  if (moved) report(events, world, "relief");
  nextStroke(world);
}

export function haltBall(world: World): void {
  world.ball.vx = 0;
  world.ball.vy = 0;
  endFlight(world.ball);
  world.stuckTicks = 0;
  world.hiddenTicks = 0;
}

export function endStroke(world: World, hole: Hole, end: StrokeEnd, events: GameEvents): void {
  if (end !== "rest" && end !== "pinned") report(events, world, end, undefined, world.putter);
  haltBall(world);
  if (end === "sunk") creditOperators(world, hole);
  if (end === "sunk") closeHole(world, end);
  else if (end === "splash" || end === "fall") {
    addStroke(world);
    enterPhase(world, end);
  } else placeBall(world, hole, world.ball, end === "pinned", events);
}

/** The pauses: before the ball comes back, and before the next hole. */
export function waitOut(world: World, hole: Hole, events: GameEvents): void {
  const waited = world.tick - world.phaseTick;
  if (world.phase === "splash" || world.phase === "fall" || !rulesOf(world.mode).scored) {
    const [x, y] = world.phase === "sunk" ? hole.tee : [world.lieX, world.lieY];
    if (waited >= PENALTY_TICKS) placeBall(world, hole, { x, y }, false, events);
  } else if (waited >= ticksBetweenHoles(world)) {
    if (world.hole + 1 < world.course.holes.length) startHole(world, world.hole + 1);
    else enterPhase(world, "finished");
  }
}
