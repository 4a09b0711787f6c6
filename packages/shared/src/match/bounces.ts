import type { Layout } from "../course/layout.ts";
import { firstHit, type Hit, lower } from "../geometry/bvh.ts";
import { near } from "../geometry/grid.ts";
import { towersOver } from "../geometry/levels.ts";
import { type Box, inBox, shareAlong } from "../geometry/shapes.ts";
import { type Capsule, timeOfImpact } from "../geometry/sweep.ts";
import { BALL_RADIUS, type Ball, capSpeed } from "../motion/ball.ts";
import { length } from "../motion/exact.ts";
import type { Mover } from "../obstacles/movers.ts";
import type { Barrier, Solid, Travel } from "../obstacles/obstacle.ts";
import { clears } from "./clearance.ts";
import { dropsAsItTurns } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import { type CourseTravel, type LegEnd, rollLeg } from "./legs.ts";
import { creditAssist } from "./scoring.ts";
import { NOBODY, type World } from "./world.ts";

/** The share of the speed into a wall that comes back out. */
const RESTITUTION = 0.8;
/** A slower impact hardly bounces, so a ball on a slope leans on a wall instead of chattering against it. */
const LEANING_SPEED = 0.1;
const LEANING_RESTITUTION = 0.05;
/** More than this in one tick means that the ball is wedged. */
const MAX_BOUNCES = 4;

/** A solid, a cliff, a barrier or a mover. Only a mover has a velocity and a seat. */
type Struck = Capsule & Partial<Solid & Barrier<World> & Mover>;

/** Lowers `hit` to the first cliff that the ball meets or, in the air, the first solid that it does not clear. */
function firstHitByHeight(ball: Ball, layout: Layout, hit: Hit<Struck>): void {
  const { x, y, z, vx, vy } = ball;
  for (const solid of ball.flying ? near(layout.solidGrid, x, y) : []) {
    const time = timeOfImpact(solid, solid.radius + BALL_RADIUS, x, y, vx, vy);
    if (time < hit.time && !clears(ball, solid, layout)) lower(hit, time, solid);
  }
  for (const cliff of near(layout.cliffGrid, x, y)) {
    const time = timeOfImpact(cliff, BALL_RADIUS, x, y, vx, vy);
    if (time < hit.time && towersOver(cliff, x, y, z)) lower(hit, time, cliff);
  }
}

/** The first thing that the ball meets in the rest of this tick or, if there is none, all the time that is left. */
function nextHit(world: World, layout: Layout, movers: Mover[], elapsed: number): Hit<Struck> {
  const { ball } = world;
  const { x, y, vx, vy } = ball;
  const hit: Hit<Struck> = { time: 1 - elapsed, capsule: undefined };
  if (!ball.flying) firstHit<Struck>(near(layout.bvhGrid, x, y), ball, BALL_RADIUS, hit);
  if (layout.levels.length > 0) firstHitByHeight(ball, layout, hit);
  for (let index = 0; index < layout.barriers.length; index++) {
    const barrier = layout.barriers[index] as Barrier<World>;
    if (!inBox(layout.barrierBoxes[index] as Box, x, y) || !barrier.isShut(world, ball)) continue;
    const time = timeOfImpact(barrier, barrier.radius + BALL_RADIUS, x, y, vx, vy);
    if (time < hit.time && !clears(ball, barrier, layout)) lower(hit, time, barrier);
  }
  for (const mover of movers) {
    const seenX = x - mover.vx * elapsed;
    const seenY = y - mover.vy * elapsed;
    const time = timeOfImpact(mover, mover.radius + BALL_RADIUS, seenX, seenY, vx - mover.vx, vy - mover.vy);
    if (time < hit.time && !clears(ball, mover, layout)) lower(hit, time, mover);
  }
  return hit;
}

/** The bounce happens as the obstacle sees it, which is how a mover hands on its motion. */
function bounce(world: World, struck: Struck, elapsed: number, travel: Travel, events: GameEvents): void {
  const { ball } = world;
  const { ax, ay, bx, by, vx = 0, vy = 0, seat = NOBODY } = struck;
  const kind = "seat" in struck ? "mover" : (struck.kind ?? "wall");
  const x = ball.x - vx * elapsed;
  const y = ball.y - vy * elapsed;
  const share = shareAlong(struck, x, y);
  const offX = x - ax - (bx - ax) * share;
  const offY = y - ay - (by - ay) * share;
  const apart = length(offX, offY);
  const speed = ((vx - ball.vx) * offX + (vy - ball.vy) * offY) / apart;
  if (!(speed > 0) || struck.givesWay?.(world, speed, travel)) return;

  const leaning = speed < LEANING_SPEED;
  const kick = leaning ? 0 : (struck.kick ?? 0) * travel.vigour;
  const change = speed * (1 + (leaning ? LEANING_RESTITUTION : RESTITUTION)) + kick;
  ball.vx += (offX / apart) * change;
  ball.vy += (offY / apart) * change;
  // A ball that only brushes a sticky wall rolls on, so that it can be putted along one.
  if (kind === "sticky" && !leaning) [ball.vx, ball.vy] = [0, 0];
  capSpeed(ball);
  creditAssist(world, seat);
  if (!leaning) report(events, world, kind, speed);
}

/**
 * Carries the ball through one tick. It only ever moves along a path that was tested against the walls,
 * so nothing can push it into one. It is `pinned` if it is caught between a mover and something else.
 */
export function carryBall(
  world: World,
  travel: CourseTravel,
  movers: Mover[],
  events: GameEvents,
): LegEnd | "pinned" | undefined {
  const { ball } = world;
  let elapsed = 0;
  let metMover = false;
  let metStill = false;
  for (let bounces = 0; bounces <= MAX_BOUNCES; bounces++) {
    const { time, capsule } = nextHit(world, travel.layout, movers, elapsed);
    const end = rollLeg(world, travel, time, events);
    if (end || !capsule) return end;
    elapsed += time;
    if ("seat" in capsule) metMover = true;
    else metStill = true;
    const { vx, vy } = ball;
    bounce(world, capsule, elapsed, travel, events);
    if (!ball.flying && dropsAsItTurns(travel.cup, ball, vx, vy)) return "sunk";
  }
  return metMover && metStill ? "pinned" : undefined;
}
