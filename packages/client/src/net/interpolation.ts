import { playerAt, type World } from "@oneball/shared/match/world";
import { mix } from "./blend.ts";

/** Long enough to hide the steps between patches, and too short to be seen as lag. */
const INTERPOLATION_TICKS = 2;

/** Other players' cursors and arrows change 20 times a second. This eases them on from the last frame. */
export function interpolateCursors(rendered: World, last: World, mySeat: number): void {
  if (last.holeTick !== rendered.holeTick) return;
  const share = 1 - Math.exp(-Math.abs(rendered.tick - last.tick) / INTERPOLATION_TICKS);
  for (const player of rendered.players) {
    const earlier = playerAt(last, player.seat);
    if (player.seat === mySeat || !earlier?.steering) continue;
    player.spring.targetX = mix(earlier.spring.targetX, player.spring.targetX, share);
    player.spring.targetY = mix(earlier.spring.targetY, player.spring.targetY, share);
    if (player.aimX === 0 && player.aimY === 0) continue;
    player.aimX = mix(earlier.aimX, player.aimX, share);
    player.aimY = mix(earlier.aimY, player.aimY, share);
  }
}
