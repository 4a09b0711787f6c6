// Corrections change the prediction at once, and what is drawn gradually.

import { layoutOf } from "@oneball/shared/course/layout";
import { towersOver } from "@oneball/shared/geometry/levels";
import { crosses, segment } from "@oneball/shared/geometry/shapes";
import { type Capsule, timeOfImpact } from "@oneball/shared/geometry/sweep";
import { clears } from "@oneball/shared/match/clearance";
import { holeOf, playerAt, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import { angleBetween } from "./blend.ts";
import { changePoses, posesOf } from "./machine-poses.ts";
import { blendedWorldAt, type Timeline } from "./timeline.ts";

/** A correction shrinks to a third in this many ticks. */
const SMOOTHING_TICKS = 5;
/** A puck's correction is a critically damped spring of this time, so its drawn velocity never jumps. */
const PUCK_TICKS = 2;
/** Centimetres or radians. Less cannot be seen, and ending there puts a resting ball exactly in its place. */
const EPSILON = 0.005;
/** A ball that is further out than this, in centimetres, snaps to its place. */
const SNAP_DISTANCE = 60;

/** A ball that is behind runs at twice its speed, and one that is ahead this share slower. */
const SLOWDOWN = 0.2;

type MovingOffset = Vec & { vx: number; vy: number };

/** How far the drawn world is from the prediction, as of `tick`. */
export interface Smoothing {
  tick: number;
  ball: Vec;
  ballZ: number;
  /**
   * The ball runs its true path this many ticks behind, and catches up: another player's putt arrives late.
   * Below zero it is ahead, for one's own putt that has to wait a tick or two.
   */
  ballLag: number;
  pucks: Map<number, MovingOffset>;
  cube: Vec;
  /** The cube's yaw and roll. */
  tilt: Vec;
  /** In the order of `posesOf`. */
  machines: number[];
}

export function noSmoothing(tick: number): Smoothing {
  const zero = (): Vec => ({ x: 0, y: 0 });
  return {
    tick,
    ball: zero(),
    ballZ: 0,
    ballLag: 0,
    pucks: new Map(),
    cube: zero(),
    tilt: zero(),
    machines: [],
  };
}

function gap(to: Vec, from: Vec): Vec {
  return { x: to.x - from.x, y: to.y - from.y };
}

function shift(place: Vec, by: Vec | undefined): void {
  if (!by || (by.x === 0 && by.y === 0)) return;
  place.x += by.x;
  place.y += by.y;
}

function shrink(offset: Vec, share: number): void {
  const kept = length(offset.x, offset.y) * share < EPSILON ? 0 : share;
  offset.x *= kept;
  offset.y *= kept;
}

function settlePuck(offset: MovingOffset, ticks: number): void {
  const { x, y, vx, vy } = offset;
  const share = length(x, y) + length(vx, vy) < EPSILON ? 0 : Math.exp(-ticks / PUCK_TICKS);
  const [driftX, driftY] = [(vx + x / PUCK_TICKS) * ticks, (vy + y / PUCK_TICKS) * ticks];
  offset.x = (x + driftX) * share;
  offset.y = (y + driftY) * share;
  offset.vx = (vx - driftX / PUCK_TICKS) * share;
  offset.vy = (vy - driftY / PUCK_TICKS) * share;
}

export function barriersOf(world: World): Capsule[] {
  const { ball } = world;
  const layout = layoutOf(holeOf(world));
  const walls = [...layout.solids, ...layout.barriers.filter((barrier) => barrier.isShut(world, ball))];
  return [
    ...walls.filter((wall) => !clears(ball, wall, layout)),
    ...layout.cliffs.filter((cliff) => towersOver(cliff, ball.x, ball.y, ball.z)),
  ];
}

/** Shortens the ball's offset to what it could have rolled from its true place. */
function keepClear(world: World, offset: Vec): void {
  if (offset.x === 0 && offset.y === 0) return;
  const { x, y } = world.ball;
  const free = barriersOf(world).reduce(
    (share, wall) => Math.min(share, timeOfImpact(wall, wall.radius + BALL_RADIUS, x, y, offset.x, offset.y)),
    1,
  );
  shrink(offset, free);
}

function laggedWorld(timeline: Timeline, tick: number, ballLag: number): World {
  const rendered = blendedWorldAt(timeline, tick);
  if (ballLag === 0) return rendered;
  // What the ball knocks down goes with it, or a brick would break before the ball was there.
  const { ball, hiddenTicks, phase, phaseTick, flaps, brickHits } = blendedWorldAt(timeline, tick - ballLag);
  return Object.assign(rendered, { ball, hiddenTicks, phase, phaseTick, flaps, brickHits });
}

/** The world to draw at this tick, with what is left of the corrections. */
export function smoothedWorld(timeline: Timeline, smoothing: Smoothing, tick: number): World {
  const elapsed = Math.max(0, tick - smoothing.tick);
  smoothing.tick += elapsed;
  smoothing.ballLag -= clamp(smoothing.ballLag, -SLOWDOWN * elapsed, elapsed);
  for (const offset of [smoothing.ball, smoothing.cube, smoothing.tilt])
    shrink(offset, Math.exp(-elapsed / SMOOTHING_TICKS));
  for (const offset of smoothing.pucks.values()) settlePuck(offset, elapsed);
  smoothing.ballZ *= Math.abs(smoothing.ballZ) < EPSILON ? 0 : Math.exp(-elapsed / SMOOTHING_TICKS);
  smoothing.machines = smoothing.machines.map((offset) =>
    Math.abs(offset) < EPSILON ? 0 : offset * Math.exp(-elapsed / SMOOTHING_TICKS),
  );

  const rendered = laggedWorld(timeline, tick, smoothing.ballLag);
  keepClear(rendered, smoothing.ball);
  shift(rendered.ball, smoothing.ball);
  rendered.ball.z += smoothing.ballZ;
  for (const { seat, spring } of rendered.players) shift(spring, smoothing.pucks.get(seat));
  changePoses(rendered, (pose, index) => Math.max(0, pose + (smoothing.machines[index] ?? 0)));
  shift(rendered.cube, smoothing.cube);
  rendered.cube.yaw += smoothing.tilt.x;
  rendered.cube.roll += smoothing.tilt.y;
  return rendered;
}

/** The offsets with which a new timeline starts out looking as the last one did at this tick. */
export function smoothInto(
  timeline: Timeline,
  last: Timeline,
  smoothing: Smoothing,
  tick: number,
): Smoothing {
  const previous = smoothedWorld(last, smoothing, tick);
  const { base } = timeline;
  if (previous.holeTick !== base.holeTick) return noSmoothing(tick);

  const isLatePutt =
    previous.phase === "aiming" && base.phase === "rolling" && base.phaseTick > previous.phaseTick;
  const ballLag = Math.min(isLatePutt ? Infinity : smoothing.ballLag, Math.max(0, tick - base.tick));
  const rendered = laggedWorld(timeline, tick, ballLag);
  const ball = gap(previous.ball, rendered.ball);
  const path = segment(previous.ball, rendered.ball);
  const error = length(ball.x, ball.y);
  const snaps =
    error > SNAP_DISTANCE || (error > 0 && barriersOf(rendered).some((wall) => crosses(path, wall)));
  if (snaps) shrink(ball, 0);

  const poses = posesOf(previous);
  return {
    tick,
    ball,
    ballZ: snaps ? 0 : previous.ball.z - rendered.ball.z,
    ballLag,
    pucks: new Map(
      rendered.players.map(({ seat, spring }) => {
        const { x, y, vx, vy } = playerAt(previous, seat)?.spring ?? spring;
        const { vx: offsetVx = 0, vy: offsetVy = 0 } = smoothing.pucks.get(seat) ?? {};
        return [
          seat,
          { x: x - spring.x, y: y - spring.y, vx: vx + offsetVx - spring.vx, vy: vy + offsetVy - spring.vy },
        ];
      }),
    ),
    machines: posesOf(rendered).map((pose, index) => (poses[index] ?? pose) - pose),
    cube: gap(previous.cube, rendered.cube),
    tilt: {
      x: angleBetween(rendered.cube.yaw, previous.cube.yaw),
      y: angleBetween(rendered.cube.roll, previous.cube.roll),
    },
  };
}
