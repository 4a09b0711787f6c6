import { isAiming } from "@oneball/shared/match/putting";
import { type Player, playerAt, type World } from "@oneball/shared/match/world";
import { length, type Vec } from "@oneball/shared/motion/exact";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { cursorTicks, patchTicks, SLOW_TICKS } from "@oneball/shared/protocol/rate";
import { mix } from "./blend.ts";

/** Of the time between two values. Long enough to hide the step, and too short to be seen as lag. */
const EASING = 2 / 3;
/** At the slow rate an arrow is drawn this share of its last step further on, which makes up for the wait. */
const ARROW_LEAD = 0.7;

function ledArrow({ seat, aimX, aimY }: Player, [newest, before]: [World, ...World[]]): Vec {
  const last = before?.tick === newest.tick - SLOW_TICKS && playerAt(before, seat);
  if (!last || !isAiming(last)) return { x: aimX, y: aimY };
  const [x, y] = [mix(last.aimX, aimX, 1 + ARROW_LEAD), mix(last.aimY, aimY, 1 + ARROW_LEAD)];
  const size = Math.max(1, length(x, y));
  return { x: x / size, y: y / size };
}

/** Other players' cursors and arrows change with each patch. This eases them on from the last frame. */
export function interpolateCursors(
  rendered: World,
  last: World,
  mySeat: number,
  worlds: [World, ...World[]],
  sparse?: boolean,
): void {
  if (last.holeTick !== rendered.holeTick) return;
  const patches = sparse ? patchTicks(worlds[0]) : PATCH_TICKS;
  for (const player of rendered.players) {
    const earlier = playerAt(last, player.seat);
    if (player.seat === mySeat || !earlier?.steering) continue;
    const every = Math.max(patches, cursorTicks(worlds[0], player.seat, sparse));
    const share = 1 - Math.exp(-Math.abs(rendered.tick - last.tick) / (EASING * every));
    player.spring.targetX = mix(earlier.spring.targetX, player.spring.targetX, share);
    player.spring.targetY = mix(earlier.spring.targetY, player.spring.targetY, share);
    if (!isAiming(player)) continue;
    const arrow = ledArrow(player, worlds);
    player.aimX = mix(earlier.aimX, arrow.x, share);
    player.aimY = mix(earlier.aimY, arrow.y, share);
  }
}
