import type { Hole } from "../course/format.ts";
import { layoutOf } from "../course/layout.ts";
import { KEYS } from "../motion/cube.ts";
import { clamp, direction, length, TICKS_PER_SECOND, toGrid, type Vec } from "../motion/exact.ts";
import type { Spring } from "../motion/spring.ts";
import { thisSecond } from "../obstacles/play.ts";
import type { Cursor, Input } from "./inputs.ts";
import { AIM_GRID, TARGET_GRID } from "./quantization.ts";
import { holeOf, NOBODY, type Player, playerAt, type World } from "./world.ts";

export function actedWithin(world: World, player: Player, seconds: number): boolean {
  return player.connected && world.tick - player.activeTick <= seconds * TICKS_PER_SECOND;
}

export function markActive(world: World, player: Player): void {
  player.activeTick = thisSecond(world);
  player.skipped = false;
}

/** Pucks wait in a ring round the tee. Stepping by the golden angle spreads any number of them. */
export function parkedSpring({ tee }: Hole, seat: number): Spring {
  const out = direction(90 + seat * 137.5);
  const x = toGrid(tee[0] + out.x * (14 + seat), TARGET_GRID);
  const y = toGrid(tee[1] + out.y * (14 + seat), TARGET_GRID);
  return { x, y, vx: 0, vy: 0, targetX: x, targetY: y };
}

export function join(world: World, { seat, bot, credits }: Input & { type: "join" }): void {
  if (playerAt(world, seat)) return;
  world.players.push({
    seat,
    bot,
    connected: true,
    spring: parkedSpring(holeOf(world), seat),
    steering: false,
    activeTick: thisSecond(world),
    skipped: false,
    // Or leaving and taking a seat again would give another touch.
    spent: world.phase === "rolling",
    struck: false,
    helped: false,
    aimX: 0,
    aimY: 0,
    locked: false,
    keys: 0,
    putts: credits?.putts ?? 0,
    assists: credits?.assists ?? 0,
    sinks: credits?.sinks ?? 0,
  });
  world.players.sort((a, b) => a.seat - b.seat);
}

/** The next person in this seat must not inherit its part in the hole in play. Finished holes stay as they are. */
export function leave(world: World, seat: number): void {
  world.players = world.players.filter((player) => player.seat !== seat);
  world.putters &= ~(1 << seat);
  world.helpers &= ~(1 << seat);
  if (world.putter === seat) world.putter = NOBODY;
  if (world.cube.holder === seat) world.cube.holder = NOBODY;
}

export function setPresence(world: World, player: Player, connected: boolean): void {
  player.connected = connected;
  player.steering = false;
  player.keys = 0;
  dropAim(player);
  if (connected) markActive(world, player);
}

/** Cuts the arrow down to full power. */
export function setAim(player: Player, x: number, y: number): void {
  const size = Math.max(1, length(x, y));
  player.aimX = toGrid(x / size, AIM_GRID);
  player.aimY = toGrid(y / size, AIM_GRID);
}

export function dropAim(player: Player): void {
  player.aimX = 0;
  player.aimY = 0;
  player.locked = false;
}

export function steer(world: World, player: Player, { x, y, keys = 0 }: Cursor): void {
  const { minX, minY, maxX, maxY } = layoutOf(holeOf(world)).cursorBounds;
  const { spring } = player;
  const targetX = toGrid(clamp(x, minX, maxX), TARGET_GRID);
  const targetY = toGrid(clamp(y, minY, maxY), TARGET_GRID);
  player.struck &&= targetX === spring.targetX && targetY === spring.targetY;
  spring.targetX = targetX;
  spring.targetY = targetY;
  player.keys = keys === KEYS.shift ? 0 : keys;
  player.steering = true;
  markActive(world, player);
}

export function cursorOf({ spring }: Player): Vec {
  return { x: spring.targetX, y: spring.targetY };
}
