import { clamp, type Vec } from "@oneball/shared/motion/exact";
import { type Camera, OrthographicCamera, PerspectiveCamera, Vector3, Vector4 } from "three";
import type { Terrain } from "../terrain.ts";
import { backwards, type Pose } from "./framing.ts";

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The canvas, in CSS pixels. */
export interface Screen {
  width: number;
  height: number;
  insets: Insets;
}

/** Turns a pose into one of three's cameras. Without perspective, the ground is drawn to scale. */
export function createProjection(): (
  pose: Pose,
  screen: Screen,
  focal: number,
  perspective: boolean,
) => Camera {
  const perspectiveCamera = new PerspectiveCamera();
  const orthographicCamera = new OrthographicCamera();
  let last: number[] = [];
  return (pose, { width, height, insets }, focal, perspective) => {
    const camera = perspective ? perspectiveCamera : orthographicCamera;
    // The target stands in the middle of what the menus leave free.
    const left = (width + insets.left - insets.right) / 2;
    const top = (height + insets.top - insets.bottom) / 2;
    // It is asked for with each point that is put on the screen, and mostly stands still.
    const { target, yaw, pitch } = pose;
    const given = [...target, yaw, pitch, pose.distance, width, height, left, top, focal, +perspective];
    if (given.every((value, index) => value === last[index])) return camera;
    last = given;
    const distance = perspective ? pose.distance : 2000;
    const [near, far] = [distance / 8, distance * 12];
    const unit = (perspective ? near : pose.distance) / focal;
    const sides = [-left * unit, (width - left) * unit, top * unit, (top - height) * unit] as const;
    camera.projectionMatrix[perspective ? "makePerspective" : "makeOrthographic"](...sides, near, far);
    camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
    camera.position.copy(target).addScaledVector(backwards(pose), distance);
    camera.rotation.set(-pitch, yaw, 0, "YXZ");
    camera.updateMatrixWorld();
    return camera;
  };
}

/** The nearest spot that is this many CSS pixels inside what the menus leave free. */
export function keptInView({ width, height, insets }: Screen, { x, y }: Vec, margin: number): Vec {
  return {
    x: clamp(x, insets.left + margin, width - insets.right - margin),
    y: clamp(y, insets.top + margin, height - insets.bottom - margin),
  };
}

const point = new Vector4();

export function toScreen(camera: Camera, screen: Screen, at: Vec, height: number): Vec & { pixel: number } {
  const { x, y, w } = point
    .set(at.x, height, at.y, 1)
    .applyMatrix4(camera.matrixWorldInverse)
    .applyMatrix4(camera.projectionMatrix);
  // What is behind the camera stays on its own side of the screen.
  const depth = Math.max(w, 0.001);
  return {
    x: ((x / depth + 1) / 2) * screen.width,
    y: ((1 - y / depth) / 2) * screen.height,
    pixel: (2 * depth) / camera.projectionMatrix.elements[0] / screen.width,
  };
}

export function toGround(camera: Camera, screen: Screen, { x, y }: Vec, terrain: Terrain): Vec {
  const atDepth = (depth: number): Vector3 =>
    new Vector3((x / screen.width) * 2 - 1, 1 - (y / screen.height) * 2, depth).unproject(camera);
  const from = atDepth(-1);
  const ray = atDepth(1).sub(from);
  // A ray above the horizon is bent down to meet the ground far away.
  const drop = Math.min(ray.y, -0.02 * ray.length());
  const atHeight = (height: number): Vec => {
    const share = (height - from.y) / drop;
    return { x: from.x + ray.x * share, y: from.z + ray.z * share };
  };
  // A terrace hides the ground behind it, so the ray is followed down from the top before the search closes in.
  const stride = Math.max(1, terrain.reach / 50);
  let above = terrain.reach;
  while (above - stride > -terrain.reach && terrain.heightAt(atHeight(above - stride)) < above - stride)
    above -= stride;
  let below = Math.max(-terrain.reach, above - stride);
  while (above - below > 0.001) {
    const middle = (below + above) / 2;
    if (terrain.heightAt(atHeight(middle)) > middle) below = middle;
    else above = middle;
  }
  return atHeight(below);
}
