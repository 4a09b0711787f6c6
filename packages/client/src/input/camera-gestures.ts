import { distance, type Vec } from "@oneball/shared/motion/exact";
import { angleBetween } from "../net/blend.ts";
import type { CameraControls } from "../scene/stage-types.ts";

const RADIANS_PER_PIXEL = 0.006;

export function orbit(camera: CameraControls, from: Vec, to: Vec): void {
  camera.turn((from.x - to.x) * RADIANS_PER_PIXEL);
  camera.tilt((to.y - from.y) * RADIANS_PER_PIXEL);
}

/** One of two fingers has moved: the view zooms, turns and slides with them. */
export function pinch(camera: CameraControls, still: Vec, from: Vec, to: Vec): void {
  const angleOf = ({ x, y }: Vec): number => Math.atan2(y - still.y, x - still.x);
  camera.zoom(Math.max(1, distance(still, to)) / Math.max(1, distance(still, from)));
  camera.turn(angleBetween(angleOf(from), angleOf(to)));
  camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
}
