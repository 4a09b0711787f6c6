import type { Course, Hole } from "../course/format.ts";
import type { Ball } from "../motion/ball.ts";
import type { Spring } from "../motion/spring.ts";
import { NOBODY, type Phase } from "../obstacles/play.ts";
import { unshareObstacles } from "../obstacles/state.ts";
import type { ObstacleState } from "../obstacles/table.ts";
import type { Mode } from "./modes/table.ts";
import type { Settings } from "./settings.ts";

export { NOBODY, type Phase };

export const SEATS = 16;

export interface Credits {
  putts: number;
  assists: number;
  sinks: number;
}

export interface Player extends Credits {
  /** 0 to 15. It also picks the colour. */
  seat: number;
  bot: boolean;
  connected: boolean;
  spring: Spring;
  /** Whether a cursor has come on this hole. */
  steering: boolean;
  /** The last whole second in which they did something, as a tick. */
  activeTick: number;
  /** They sat out a turn, and get no other until they act. */
  skipped: boolean;
  /** They have had their part in this stroke: a touch or, with others to steer it, the putt. */
  spent: boolean;
  /** They have struck the ball in this stroke, and not moved their cursor since. */
  struck: boolean;
  /** They have earned this stroke's assist. */
  helped: boolean;
  /** The putt that they are drawing: 1 long at full power, and zero when they are not aiming. */
  aimX: number;
  aimY: number;
  /** In `together`: they have let go, and their arrow stands. */
  locked: boolean;
  keys: number;
}

/** One finished hole on the card. */
export interface Score {
  strokes: number;
  /** The par that this team played to. */
  par: number;
  /** NOBODY if the hole was given up, or the whole team struck the putt. */
  sankBy: number;
  /** One bit for each seat. */
  putters: number;
  helpers: number;
}

/** Everything that `step` reads. Plain data, and all of it but the course changes in place. */
export interface World extends ObstacleState {
  course: Course;
  /** The course's hash. */
  courseId: string;
  mode: Mode;
  settings: Settings;
  /** The number of ticks stepped so far. */
  tick: number;

  /** The index of the hole in play, and the tick at which it began. */
  hole: number;
  holeTick: number;
  phase: Phase;
  phaseTick: number;

  ball: Ball;
  /** Where the ball was last struck. */
  lieX: number;
  lieY: number;
  /** For how long the rolling ball has got nowhere. */
  stuckTicks: number;
  /** For how much longer the ball is inside a tunnel. */
  hiddenTicks: number;

  strokes: number;
  /** For the size of the team, until the first putt fixes it. */
  par: number;
  /** Who struck the ball last. */
  putter: number;
  /** Who has putted and who has helped on this hole, one bit for each seat. */
  putters: number;
  helpers: number;
  /** In `turns`: who may putt, and the seconds that they have left. */
  turn: number;
  turnSeconds: number;
  /** In `together`: when the countdown ends, or 0. */
  fireTick: number;
  card: Score[];

  /** In the order of their seats. */
  players: Player[];
}

export function holeOf(world: World): Hole {
  return world.course.holes[world.hole] as Hole;
}

export function playerAt(world: World, seat: number): Player | undefined {
  return world.players.find((player) => player.seat === seat);
}

export function enterPhase(world: World, phase: Phase): void {
  world.phase = phase;
  world.phaseTick = world.tick;
}

/** Shares only the course, which never changes. */
export function cloneWorld(world: World): World {
  const clone = {
    ...world,
    settings: { ...world.settings },
    ball: { ...world.ball },
    card: world.card.map((score) => ({ ...score })),
    players: world.players.map((player) => ({ ...player, spring: { ...player.spring } })),
  };
  unshareObstacles(clone);
  return clone;
}
