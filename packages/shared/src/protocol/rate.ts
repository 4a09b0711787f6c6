// How often a sparse room and its clients send. A message costs the server far more than what is in it, and
// timing matters only where a puck can touch the ball.
import { isAiming } from "../match/putting.ts";
import { holeOf, type Player, playerAt, type World } from "../match/world.ts";
import { length } from "../motion/exact.ts";
import { PATCH_TICKS } from "./limits.ts";

export const SLOW_TICKS = 2 * PATCH_TICKS;

/** In centimetres. A putt can reach a puck before its player learns of it: within this much of a spot this far ahead. */
const [PUTT_REACH, PUTT_AHEAD] = [25, 25];

/** The ticks between two patches, which describe multiples of it. */
export function patchTicks({ phase }: World): number {
  return phase === "rolling" ? PATCH_TICKS : SLOW_TICKS;
}

function isInWayOfPutt({ ball, players }: World, { spring }: Player): boolean {
  return players.some((putter) => {
    if (!isAiming(putter)) return false;
    const ahead = PUTT_AHEAD / length(putter.aimX, putter.aimY);
    const [x, y] = [ball.x + putter.aimX * ahead, ball.y + putter.aimY * ahead];
    return length(spring.x - x, spring.y - y) < PUTT_REACH;
  });
}

/** The ticks between two of this player's cursors. A spent puck still presses plates. */
export function cursorTicks(world: World, seat: number, sparse = false): number {
  const player = playerAt(world, seat);
  if (!sparse || !player) return PATCH_TICKS;
  const matters =
    world.phase === "rolling"
      ? !player.spent || holeOf(world).plates.length > 0
      : isInWayOfPutt(world, player);
  return matters || player.bot || isAiming(player) ? PATCH_TICKS : SLOW_TICKS;
}
