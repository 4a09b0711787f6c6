// Corrections change the prediction at once, and the picture gradually.
import { layoutOf } from "@oneball/shared/course/layout";
import { crosses, segment } from "@oneball/shared/geometry/shapes";
import { type Capsule, timeOfImpact } from "@oneball/shared/geometry/sweep";
import { holeOf, playerAt, type World } from "@oneball/shared/match/world";
import { BALL_RADIUS } from "@oneball/shared/motion/ball";
import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import { angleBetween } from "./blend.ts";
import { pictureAt, type Timeline } from "./timeline.ts";

/** A correction shrinks to a third in this many ticks. */
const FADE_TICKS = 5;
/** Centimetres or radians. Less cannot be seen, and ending there puts a resting ball exactly in its place. */
const UNSEEN = 0.005;
/** A ball that is further out than this, in centimetres, is cut to its place rather than flown there. */
const LONGEST_FADE = 60;

/** A ball that is behind runs at twice its speed, and one that is ahead this share slower. */
const DAWDLE = 0.2;

/** How far the picture is from the prediction, as of `tick`. */
export interface Smoothing {
  tick: number;
  ball: Vec;
  /**
   * The ball runs its true path this many ticks behind, and catches up: another's putt is heard of late.
   * Below zero it is ahead, for one's own putt that has to wait a tick or two.
   */
  ballLag: number;
  pucks: Map<number, Vec>;
  cube: Vec;
  /** The cube's yaw and roll. */
  tilt: Vec;
}

export function noSmoothing(tick: number): Smoothing {
  const zero = (): Vec => ({ x: 0, y: 0 });
  return { tick, ball: zero(), ballLag: 0, pucks: new Map(), cube: zero(), tilt: zero() };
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
  const kept = length(offset.x, offset.y) * share < UNSEEN ? 0 : share;
  offset.x *= kept;
  offset.y *= kept;
}

export function barriersOf(world: World): Capsule[] {
  const { solids, gates } = layoutOf(holeOf(world));
  return [...solids, ...gates.filter((_, index) => !world.gates[index])];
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

function laggedPicture(timeline: Timeline, tick: number, ballLag: number): World {
  const picture = pictureAt(timeline, tick);
  if (ballLag === 0) return picture;
  const { ball, hiddenTicks, phase, phaseTick } = pictureAt(timeline, tick - ballLag);
  return Object.assign(picture, { ball, hiddenTicks, phase, phaseTick });
}

/** The picture at this tick, with what is left of the corrections. */
export function smoothedPicture(timeline: Timeline, smoothing: Smoothing, tick: number): World {
  const elapsed = Math.max(0, tick - smoothing.tick);
  smoothing.tick += elapsed;
  smoothing.ballLag -= clamp(smoothing.ballLag, -DAWDLE * elapsed, elapsed);
  for (const offset of [smoothing.ball, smoothing.cube, smoothing.tilt, ...smoothing.pucks.values()])
    shrink(offset, Math.exp(-elapsed / FADE_TICKS));

  const picture = laggedPicture(timeline, tick, smoothing.ballLag);
  keepClear(picture, smoothing.ball);
  shift(picture.ball, smoothing.ball);
  for (const { seat, spring } of picture.players) shift(spring, smoothing.pucks.get(seat));
  shift(picture.cube, smoothing.cube);
  picture.cube.yaw += smoothing.tilt.x;
  picture.cube.roll += smoothing.tilt.y;
  return picture;
}

/** The fading with which a new timeline starts out looking as the last one did at this tick. */
export function smoothInto(
  timeline: Timeline,
  last: Timeline,
  smoothing: Smoothing,
  tick: number,
): Smoothing {
  const seen = smoothedPicture(last, smoothing, tick);
  const { base } = timeline;
  if (seen.holeTick !== base.holeTick) return noSmoothing(tick);

  const surprised = seen.phase === "aiming" && base.phase === "rolling" && base.phaseTick > seen.phaseTick;
  const ballLag = Math.min(surprised ? Infinity : smoothing.ballLag, Math.max(0, tick - base.tick));
  const picture = laggedPicture(timeline, tick, ballLag);
  const ball = gap(seen.ball, picture.ball);
  const way = segment(seen.ball, picture.ball);
  const miss = length(ball.x, ball.y);
  if (miss > LONGEST_FADE || (miss > 0 && barriersOf(picture).some((wall) => crosses(way, wall))))
    shrink(ball, 0);

  return {
    tick,
    ball,
    ballLag,
    pucks: new Map(
      picture.players.map(({ seat, spring }) => [seat, gap(playerAt(seen, seat)?.spring ?? spring, spring)]),
    ),
    cube: gap(seen.cube, picture.cube),
    tilt: {
      x: angleBetween(picture.cube.yaw, seen.cube.yaw),
      y: angleBetween(picture.cube.roll, seen.cube.roll),
    },
  };
}
