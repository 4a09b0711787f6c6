// A touch goes wrong when another came just before it, in the ticks that the page had to predict. So on a
// slow link the page draws a tick that is earlier than the one it stamps, and has fewer to predict.
import { mayPutt } from "@oneball/shared/match/turns";
import type { World } from "@oneball/shared/match/world";
import { clamp } from "@oneball/shared/motion/exact";

/** The spring hides a wrong cursor for about this many ticks, so that much lead is safe in any team. */
const SAFE_TICKS = 2.5;
/** A page with one rival for the ball risks this many more, with two half as many, and with none any number. */
const RIVAL_TICKS = 3;
/** Less than the spring's own lag of 9 ticks, to which it adds. */
const MAX_DELAY_TICKS = 7;
/** The game runs this much slow or fast while the delay changes. */
const SLEW = 0.2;

/** In ticks. A putt has none, since it may be timed for a moving obstacle. */
export function wantedDelay(world: World, seat: number, lead: number): number {
  const putter = world.phase === "rolling" ? world.putter : world.turn;
  if (seat === putter || mayPutt(world, seat)) return 0;
  const rivals = world.players.filter((other) => other.connected && ![seat, putter].includes(other.seat));
  return clamp(lead - SAFE_TICKS - RIVAL_TICKS / rivals.length, 0, MAX_DELAY_TICKS);
}

/** The delay after this many more ticks. */
export function slewDelay(delay: number, wanted: number, ticks: number): number {
  const most = SLEW * Math.max(0, ticks);
  return clamp(wanted, delay - most, delay + most);
}
