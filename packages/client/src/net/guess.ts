import { playerAt, type World } from "@oneball/shared/match/world";
import type { Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";

/**
 * A hand's next stride, from one patch to the next, is taken to be these shares of its last stride and of
 * the one before: it carries on, keeps speeding up or slowing down, and comes to rest within 300 ms or so.
 */
export const SHARES: [number, number] = [1.2, -0.5];
const GUESSED_PATCHES = 6;

/** By seat: where a moving cursor is likely to be in each of the coming patches. */
export type Guesses = Map<number, Vec[]>;

function cursorIn(world: World | undefined, newest: World, age: number, seat: number): Vec | undefined {
  if (world?.tick !== newest.tick - age * PATCH_TICKS || world.holeTick !== newest.holeTick) return undefined;
  const player = playerAt(world, seat);
  return player?.steering ? { x: player.spring.targetX, y: player.spring.targetY } : undefined;
}

function carryOn(first: number, second: number, third: number): number[] {
  let [before, last, at] = [second - first, third - second, third];
  return Array.from({ length: GUESSED_PATCHES }, () => {
    [before, last] = [last, SHARES[0] * last + SHARES[1] * before];
    at += last;
    return at;
  });
}

/** From the server's last three worlds, the newest first. */
export function guessCursors(worlds: [World, ...World[]], mySeat: number): Guesses {
  const [newest] = worlds;
  const guesses: Guesses = new Map();
  for (const { seat } of newest.players) {
    const [now, last, before = last] = [0, 1, 2].map((age) => cursorIn(worlds[age], newest, age, seat));
    if (seat === mySeat || !now || !last || !before || (now.x === last.x && now.y === last.y)) continue;
    const ys = carryOn(before.y, last.y, now.y);
    guesses.set(
      seat,
      carryOn(before.x, last.x, now.x).map((x, index) => ({ x, y: ys[index] as number })),
    );
  }
  return guesses;
}
