import { distance, TURN, type Vec } from "@oneball/shared/motion/exact";
import type { CameraControls } from "../scene/stage-types.ts";

/** One of two fingers has moved: the view zooms, turns and slides with them. */
export function pinch(camera: CameraControls, still: Vec, from: Vec, to: Vec): void {
  const angleOf = ({ x, y }: Vec): number => Math.atan2(y - still.y, x - still.x);
  const twist = angleOf(to) - angleOf(from);
  camera.zoom(Math.max(1, distance(still, to)) / Math.max(1, distance(still, from)));
  camera.turn(twist - TURN * Math.round(twist / TURN));
  camera.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
}
