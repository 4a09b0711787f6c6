import type { Cursor } from "@oneball/shared/match/inputs";
import { steer } from "@oneball/shared/match/players";
import { takeAim } from "@oneball/shared/match/putting";
import { cloneWorld, playerAt, type World } from "@oneball/shared/match/world";
import { type Ball, MAX_SPEED } from "@oneball/shared/motion/ball";
import { distance, TURN, type Vec } from "@oneball/shared/motion/exact";
import { changePoses, posesOf } from "./machine-poses.ts";

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Moves `to` back towards `from`. */
function mixPlace(from: Vec, to: Vec, share: number): void {
  to.x = mix(from.x, to.x, share);
  to.y = mix(from.y, to.y, share);
}

/** The shortest way round from one angle to another, where `turn` is a full circle. */
export function angleBetween(from: number, to: number, turn = TURN): number {
  return to - from - Math.round((to - from) / turn) * turn;
}

function mixBall(from: Ball, to: Ball, share: number): void {
  // A tunnel or a penalty puts the ball somewhere else, and it must not be seen on the way.
  if (distance(from, to) > MAX_SPEED * 1.01) return;
  mixPlace(from, to, share);
  to.z = mix(from.z, to.z, share);
  if (to.vx === 0 && to.vy === 0) return;
  const parts = ["qx", "qy", "qz", "qw"] as const;
  for (const part of parts) to[part] = mix(from[part], to[part], share);
  const size = Math.hypot(to.qx, to.qy, to.qz, to.qw);
  for (const part of parts) to[part] /= size;
}

/** A new world, this share of the way from one tick to the next. All that cannot be blended is the later one's. */
export function blendWorlds(from: World, to: World, share: number): World {
  const world = cloneWorld(to);
  if (from.holeTick !== to.holeTick) return world;
  world.tick = mix(from.tick, to.tick, share);
  mixBall(from.ball, world.ball, share);
  for (const { seat, spring } of world.players)
    mixPlace(playerAt(from, seat)?.spring ?? spring, spring, share);
  for (const [index, orbit] of world.orbits.entries()) {
    const earlier = from.orbits[index];
    if (earlier?.bornTick !== orbit.bornTick) continue;
    mixPlace(earlier, orbit, share);
    orbit.heading -= angleBetween(earlier.heading, orbit.heading, 360) * (1 - share);
  }
  const poses = posesOf(from);
  changePoses(world, (pose, index) => mix(poses[index] ?? pose, pose, share));
  for (const [index, lean] of world.leans.entries()) mixPlace(from.leans[index] ?? lean, lean, share);
  mixPlace(from.cube, world.cube, share);
  world.cube.yaw -= angleBetween(from.cube.yaw, to.cube.yaw) * (1 - share);
  world.cube.roll -= angleBetween(from.cube.roll, to.cube.roll) * (1 - share);
  return world;
}

/** Puts a cursor and its aim into a world that is to be drawn, ahead of the tick that will take them in. */
export function applyCursor(rendered: World, seat: number, cursor: Cursor): void {
  const player = playerAt(rendered, seat);
  if (!player) return;
  steer(rendered, player, cursor);
  takeAim(rendered, player, cursor.aim);
}
