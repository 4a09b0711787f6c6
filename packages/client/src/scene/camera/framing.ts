import { boxOf } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { Vector3 } from "three";

/** Where a camera stands: what it looks at, from which side and how steeply, and from how far. */
export interface Pose {
  target: Vector3;
  yaw: number;
  pitch: number;
  distance: number;
}

/** The part of the canvas that no menu covers, and the camera's focal length, all in CSS pixels. */
export interface Viewport {
  width: number;
  height: number;
  focal: number;
}

/** Centimetres of island to show round the outline. */
const MARGIN = 13;

/** CSS pixels. A viewport lower than this is a phone on its side, where size matters more than the picture. */
const SHORT = 420;

/** From the target towards the camera. */
export function backwards({ yaw, pitch }: Pose): Vector3 {
  return new Vector3().setFromSphericalCoords(1, Math.PI / 2 - pitch, yaw);
}

/** Moves a point on the ground by centimetres to the right of, and down, the screen. */
export function slide(point: Vector3, yaw: number, right: number, down: number): void {
  point.x += right * Math.cos(yaw) + down * Math.sin(yaw);
  point.z += down * Math.cos(yaw) - right * Math.sin(yaw);
}

/** The nearest pose from this side that shows all the points. */
export function frame(points: Vector3[], yaw: number, pitch: number, viewport: Viewport): Pose {
  const target = new Vector3();
  for (const point of points) target.addScaledVector(point, 1 / points.length);
  const reach = points.reduce((most, point) => Math.max(most, point.distanceTo(target)), MARGIN);
  const pose = { target, yaw, pitch, distance: reach * 6 };
  const back = backwards(pose);
  const right = new Vector3(Math.cos(yaw), 0, -Math.sin(yaw));
  const down = right.clone().cross(back);
  const offset = new Vector3();

  // Perspective makes the fit depend on itself, and it converges in a few rounds.
  for (let round = 0; round < 8; round++) {
    const box = boxOf(
      points.map((point): Vec => {
        const growth = 1 / Math.max(0.3, 1 - offset.subVectors(point, target).dot(back) / pose.distance);
        return { x: offset.dot(right) * growth, y: offset.dot(down) * growth };
      }),
    );
    slide(target, yaw, (box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2 / Math.sin(pitch));
    const wide = (box.maxX - box.minX + 2 * MARGIN) / viewport.width;
    const tall = (box.maxY - box.minY + 2 * MARGIN) / viewport.height;
    pose.distance = Math.max(wide, tall) * viewport.focal;
  }
  return pose;
}

/** Holes are drawn as pictures, so one lies on its side only when that makes it clearly larger. */
export function bestYaw(points: Vector3[], teeToCup: Vec, pitch: number, viewport: Viewport): number {
  const portrait = viewport.height > viewport.width;
  const turned = ((portrait ? teeToCup.x > 0 : teeToCup.y < 0) ? -1 : 1) * (Math.PI / 2);
  const gain = frame(points, 0, pitch, viewport).distance / frame(points, turned, pitch, viewport).distance;
  return gain > (portrait ? 1.1 : viewport.height < SHORT ? 1.45 : 2) ? turned : 0;
}
