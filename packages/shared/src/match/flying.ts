// A tick in the air has two parts: across, swept at the height that the ball has, and then up or down.
import type { Layout } from "../course/layout.ts";
import { heightOn, planeAt } from "../geometry/levels.ts";
import { inPolygon } from "../geometry/shapes.ts";
import { type Ball, capSpeed } from "../motion/ball.ts";
import { dropBall, GROUND_RESTITUTION, landBall } from "../motion/flight.ts";
import { groundNow } from "../obstacles/decks.ts";
import type { Mover } from "../obstacles/movers.ts";
import { WALL_HEIGHT } from "../obstacles/obstacle.ts";
import { elevationAt } from "../obstacles/slopes.ts";
import { surfaceAt } from "../obstacles/surfaces.ts";
import { carryBall } from "./bounces.ts";
import { type Perch, perchUnder } from "./clearance.ts";
import { overCup } from "./cup.ts";
import { type GameEvents, report } from "./events.ts";
import { climbUnder } from "./ground.ts";
import type { CourseTravel } from "./legs.ts";
import { touchBall } from "./pucks.ts";
import { holeOf, type World } from "./world.ts";

/** A ball this many centimetres down a gap is lost. */
const LOST_DEPTH = 6;
/** What the top of a wall adds to the ball's speed off it, in each tick that the ball is on it. */
const SHED = 0.05;
/** A ball that has been on top of things for this many ticks of one flight is wedged there, and lost. */
const PERCHED_TICKS = 60;
/** A softer impact makes no sound, in centimetres a tick. */
const SOFT = 0.15;

function isLost({ x, y, z }: Ball, { outline, blocks, blockHeights }: Layout, ground: number): boolean {
  const floor = Math.max(0, ground);
  return (
    z < -LOST_DEPTH ||
    (z <= floor && !inPolygon(outline, x, y)) ||
    blocks.some((block) => z <= floor + (blockHeights.get(block) ?? WALL_HEIGHT) && inPolygon(block, x, y))
  );
}

/** The ball bounces on a wall's top, and slides down its shoulder. */
function rideOn(world: World, { height, away, flat }: Perch, from: number, events: GameEvents): void {
  const { ball } = world;
  if (flat && -ball.vz > SOFT) report(events, world, "wall", -ball.vz);
  ball.vz = flat
    ? Math.max(ball.vz, -ball.vz * GROUND_RESTITUTION)
    : Math.max(ball.vz, Math.min(0, height - from));
  ball.z = height;
  ball.vx += away.x * SHED;
  ball.vy += away.y * SHED;
  capSpeed(ball);
}

/** One tick of a flight. Once a stroke is `overdue`, the ball no longer bounces. */
export function flyBall(
  world: World,
  travel: CourseTravel,
  movers: Mover[],
  overdue: boolean,
  events: GameEvents,
): "splash" | "fall" | "sunk" | undefined {
  const { ball } = world;
  const { layout } = travel;
  const hole = holeOf(world);
  for (const push of layout.rules.pushInAir) push(world, travel);
  capSpeed(ball);
  touchBall(world, events);

  const slopesBefore = elevationAt(hole, ball.x, ball.y).height;
  carryBall(world, travel, movers, events);
  const { x, y, z: from } = ball;
  ball.z -= elevationAt(hole, x, y).height - slopesBefore;
  dropBall(ball);

  const perch = perchUnder(world, layout, from);
  if (perch) rideOn(world, perch, from, events);
  const plane = planeAt(layout.levels, x, y);
  const ground = heightOn(plane, x, y);
  if (perch && ball.z > ground) return ++world.stuckTicks < PERCHED_TICKS ? undefined : "fall";
  if (isLost(ball, layout, ground)) return "fall";
  if (ball.z > ground) return undefined;

  ball.z = ground;
  world.stuckTicks = 0;
  const surface = surfaceAt(groundNow(layout, world), x, y);
  if (surface === "water") return "splash";
  if (overCup(travel.cup, ball)) return "sunk";
  const restitution = overdue || surface === "sand" ? 0 : GROUND_RESTITUTION;
  const impact = landBall(ball, climbUnder(world, plane), restitution);
  if (impact > SOFT) report(events, world, "land", impact);
  return undefined;
}
