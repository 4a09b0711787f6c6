import { playerAt, type World } from "@oneball/shared/match/world";
import { distance, type Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";

/**
 * A hand's next stride, from one patch to the next, is taken to be these shares of its last stride and of
 * the one before: it carries on, and keeps speeding up or slowing down for a moment.
 */
const LAST_SHARE = 1.5;
const EARLIER_SHARE = -0.6;
/** A flick is soon over. After a stride of this many centimetres, the next is halved. */
const FLICK = 40;
const GUESSED_PATCHES = 6;

/** By seat: where a moving cursor is likely to be in each of the coming patches. */
export type Guesses = Map<number, Vec[]>;

function cursorIn(world: World | undefined, newest: World, age: number, seat: number): Vec | undefined {
  if (world?.tick !== newest.tick - age * PATCH_TICKS || world.holeTick !== newest.holeTick) return undefined;
  const player = playerAt(world, seat);
  return player?.steering ? { x: player.spring.targetX, y: player.spring.targetY } : undefined;
}

function carryOn(first: Vec, second: Vec, third: Vec): Vec[] {
  const path = [first, second, third];
  while (path.length < 3 + GUESSED_PATCHES) {
    const [a, b, c] = path.slice(-3) as [Vec, Vec, Vec];
    const x = LAST_SHARE * (c.x - b.x) + EARLIER_SHARE * (b.x - a.x);
    const y = LAST_SHARE * (c.y - b.y) + EARLIER_SHARE * (b.y - a.y);
    // A hand that slows down stops, and does not turn back.
    if (x * (c.x - b.x) + y * (c.y - b.y) <= 0) break;
    const brake = 1 + distance(b, c) / FLICK;
    path.push({ x: c.x + x / brake, y: c.y + y / brake });
  }
  return path.slice(3);
}

/** From the server's last three worlds, the newest first. */
export function guessCursors(worlds: [World, ...World[]], mySeat: number): Guesses {
  const [newest] = worlds;
  const guesses: Guesses = new Map();
  for (const { seat } of newest.players) {
    const [now, last, before = last] = [0, 1, 2].map((age) => cursorIn(worlds[age], newest, age, seat));
    if (seat !== mySeat && now && last && before) guesses.set(seat, carryOn(before, last, now));
  }
  return guesses;
}
