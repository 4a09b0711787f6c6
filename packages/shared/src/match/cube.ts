import type { Hole } from "../course/format.ts";
import { boxOf, distanceTo, inPolygon, segmentsOf, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { ARROWS, type CubePose, cubePoint, stepCube } from "../motion/cube.ts";
import { clamp, cosTurns, sinTurns, TICKS_PER_SECOND, TURN, toFloat32, type Vec } from "../motion/exact.ts";
import { thisSecond } from "./players.ts";
import { type Cube, NOBODY, playerAt, type World } from "./world.ts";

/** Its holder lets go of the cube by leaving the keys alone for this long. */
const HOLD_TICKS = 3 * TICKS_PER_SECOND;

export function startCube({ cube }: Hole): Cube {
  const [x, y] = cube?.at ?? [0, 0];
  const yaw = toFloat32(((cube?.yawDegrees ?? 0) / 360) * TURN);
  return { x: toFloat32(x), y: toFloat32(y), yaw, roll: 0, holder: NOBODY, usedTick: 0 };
}

/** Half the width of a rolled cube, which is also the height of its centre when it stands on the ground. */
export function cubeReach(pose: CubePose, size: number): number {
  return (size / 2) * (Math.abs(cosTurns(pose.roll / TURN)) + Math.abs(sinTurns(pose.roll / TURN)));
}

const SIGNS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** The ball meets the cube's outline as seen from above. */
export function cubeCorners(pose: CubePose, size: number): Vec[] {
  const level = { x: pose.x, y: pose.y, yaw: pose.yaw, roll: 0 };
  const reach = cubeReach(pose, size);
  return SIGNS.map(([across, along]) => {
    const [x, , y] = cubePoint(level, across * reach, 0, (along * size) / 2);
    return { x, y };
  });
}

/** Whether a ball here would overlap the cube. */
export function underCube(pose: CubePose, size: number, { x, y }: Vec): boolean {
  const corners = cubeCorners(pose, size);
  return (
    inPolygon(corners, x, y) || segmentsOf(corners, true).some((side) => distanceTo(side, x, y) < BALL_RADIUS)
  );
}

/** The first player to press a key takes the cube. It stays in its zone, and stops short of a resting ball. */
export function steerCube(world: World, { cube: rules }: Hole): void {
  if (!rules) return;
  const { cube, settings } = world;
  const holder = playerAt(world, cube.holder) ?? world.players.find((player) => player.keys & ARROWS);
  if (!holder || !(holder.keys & ARROWS)) {
    if (world.tick - cube.usedTick >= HOLD_TICKS) cube.holder = NOBODY;
    return;
  }
  cube.holder = holder.seat;
  cube.usedTick = thisSecond(world);

  const next = { ...cube };
  const [move, turn] = [settings.cubeMove * rules.moveScale, settings.cubeTurn * rules.turnScale];
  stepCube(next, holder.keys, move, turn, settings.cubeForward);
  const zone = boxOf(rules.zone.map(toVec));
  next.x = toFloat32(clamp(next.x, zone.minX, zone.maxX));
  next.y = toFloat32(clamp(next.y, zone.minY, zone.maxY));
  next.yaw = toFloat32(next.yaw);
  next.roll = toFloat32(next.roll);
  const covers = (pose: CubePose): boolean => underCube(pose, rules.size, world.ball);
  // If there was no free spot for the ball, it is under the cube already, and the cube must be able to leave.
  if (
    world.phase !== "aiming" ||
    !covers(next) ||
    inPolygon(cubeCorners(cube, rules.size), world.ball.x, world.ball.y)
  )
    world.cube = next;
}
