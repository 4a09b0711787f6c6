// People come to steer the ball, so a bot takes only the touches that they are not going for.

import { cursorOf } from "../match/players.ts";
import { isAsleep } from "../match/pucks.ts";
import { holeOf, type Player, type World } from "../match/world.ts";
import { distance, length, TICKS_PER_SECOND } from "../motion/exact.ts";
import { presses } from "../obstacles/plates.ts";
import type { Forecast } from "./state.ts";

/** The start of every stroke is left to people. */
const FIRST_GO_TICKS = 1.25 * TICKS_PER_SECOND;
/** In centimetres: a cursor this near the path is waiting for the ball, and a moving puck this near the ball is chasing it. */
const WAITING = 22;
const CHASING = 45;
/** After the ball has passed someone, they have this long to go after it. */
const GRACE_TICKS = 20;

function reservedFor(player: Player, world: World, { tick, path }: Forecast): number {
  const cursor = cursorOf(player);
  const isMoving = length(player.spring.vx, player.spring.vy) > 0.1;
  if (isMoving && distance(cursor, world.ball) < CHASING) return Infinity;
  const nearest = path.findLastIndex((ball) => distance(ball, cursor) < WAITING);
  return Math.max(world.phaseTick + FIRST_GO_TICKS, nearest < 0 ? 0 : tick + nearest + GRACE_TICKS);
}

/** The tick until which the ball is left to the people who still have a touch. */
export function reservedUntil(world: World, forecast: Forecast): number {
  const { plates } = holeOf(world);
  let until = 0;
  for (const player of world.players) {
    if (player.bot || player.spent || isAsleep(world, player)) continue;
    if (!plates.some((plate) => presses(player, plate)))
      until = Math.max(until, reservedFor(player, world, forecast));
  }
  return until;
}
