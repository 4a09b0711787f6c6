import { addRoll, FULL_FORCE, MASS, REST_SPEED } from "../motion/ball.ts";
import { length, TICKS_PER_SECOND, toGrid, type Vec } from "../motion/exact.ts";
import { type GameEvents, report } from "./events.ts";
import type { Cursor, Roll } from "./inputs.ts";
import { rulesOf } from "./modes/table.ts";
import { dropAim, markActive, setAim } from "./players.ts";
import { isAsleep, stopPuck } from "./pucks.ts";
import { AIM_GRID } from "./quantization.ts";
import { addStroke, creditPutt } from "./scoring.ts";
import { isPlaying, mayPutt } from "./turns.ts";
import { enterPhase, NOBODY, type Player, type World } from "./world.ts";

/** In `together`, from the first player's letting go to the stroke. */
export const COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND;

export function isAiming({ aimX, aimY }: Player): boolean {
  return aimX !== 0 || aimY !== 0;
}

/** Whether it would move a resting ball. One that would not costs no stroke. */
function tells({ x, y, force }: Roll): boolean {
  return length(x, y) > 0 && force / MASS > REST_SPEED;
}

function strike(world: World, roll: Roll, putter: number, events: GameEvents): void {
  const { ball } = world;
  const { combinesAims, puttsWhileRolling } = rulesOf(world.mode);
  if (world.phase === "aiming") {
    world.lieX = ball.x;
    world.lieY = ball.y;
  }
  addRoll(ball, roll.x, roll.y, roll.force);
  addStroke(world);
  enterPhase(world, "rolling");
  world.putter = putter;
  world.stuckTicks = 0;
  // The putter steers only when there is nobody else to.
  const helped = world.players.some((player) => player.seat !== putter && !isAsleep(world, player));
  for (const player of world.players) {
    player.spent = helped && player.seat === putter;
    player.struck ||= player.seat === putter || (combinesAims && isAiming(player));
    player.helped = false;
    if (!puttsWhileRolling || player.seat === putter) dropAim(player);
  }
  report(events, world, "putt", Math.min(roll.force, FULL_FORCE) / MASS, putter);
}

export function takeAim(world: World, player: Player, aim: Cursor["aim"]): void {
  if (aim && mayPutt(world, player.seat)) {
    // Rounded first, as a replay keeps it.
    setAim(player, toGrid(aim[0], AIM_GRID), toGrid(aim[1], AIM_GRID));
    player.locked = false;
  } else if (!player.locked) dropAim(player);
}

/** A putt out of turn changes nothing. In `together` it fixes the player's arrow. */
export function putt(world: World, player: Player, roll: Roll, events: GameEvents): void {
  if (!mayPutt(world, player.seat) || (world.phase === "aiming" && !tells(roll))) return;
  markActive(world, player);
  // It may still be swinging to where the drag began, which is often in the ball's way.
  stopPuck(player.spring);
  if (!rulesOf(world.mode).combinesAims) {
    strike(world, roll, player.seat, events);
    creditPutt(world, player.seat);
    return;
  }
  const scale = roll.force / FULL_FORCE / length(roll.x, roll.y);
  setAim(player, roll.x * scale, roll.y * scale);
  player.locked = true;
  world.fireTick ||= world.tick + COUNTDOWN_TICKS;
}

/** The mean of everyone's arrows: the stroke that `together` would fire now. */
export function teamAim(world: World): Vec {
  const aiming = world.players.filter(isAiming);
  const sum = { x: 0, y: 0 };
  for (const { aimX, aimY } of aiming) {
    sum.x += aimX / aiming.length;
    sum.y += aimY / aiming.length;
  }
  return sum;
}

/** Fires when all have let go or the countdown ends. Whoever drew no arrow is not waited for next time. */
export function puttTogether(world: World, events: GameEvents): void {
  if (world.fireTick === 0) return;
  if (world.tick < world.fireTick && world.players.some((player) => isPlaying(player) && !player.locked))
    return;
  world.fireTick = 0;
  const { x, y } = teamAim(world);
  const roll = { x, y, force: length(x, y) * FULL_FORCE };
  if (!tells(roll)) {
    world.players.forEach(dropAim);
    return;
  }
  for (const player of world.players) {
    if (isAiming(player)) creditPutt(world, player.seat);
    else player.skipped = true;
    // The countdown has let go for them.
    if (isAiming(player) && !player.locked) stopPuck(player.spring);
  }
  strike(world, roll, NOBODY, events);
}
