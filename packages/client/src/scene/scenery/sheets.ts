import type { Mesh } from "three";
import { square } from "../paint/batch.ts";
import type { Materials } from "../paint/materials.ts";
import { GREEN_FRAGMENT } from "./green.ts";
import type { Look } from "./look.ts";

const GROUND_VERTEX = /* glsl */ `
attribute vec3 finish;
varying vec3 place, facing, tint;
void main() {
  place = position;
  facing = normal;
  tint = unpack(finish.x);
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}`;

const BACKDROP_VERTEX = /* glsl */ `
uniform mat4 unproject;
varying vec3 from, ray;
void main() {
  vec4 near = unproject * vec4(position.xy, -1., 1.), far = unproject * vec4(position.xy, .9, 1.);
  from = near.xyz / near.w;
  ray = far.xyz / far.w - from;
  gl_Position = vec4(position.xy, .99999, 1.);
}`;

const GROUND = "uniform float lawnLevel, seaLevel; varying vec3 place, facing, tint;";

const SIGHT = /* glsl */ `
uniform float lawnLevel, seaLevel;
varying vec3 from, ray;
/** Where the line of sight meets a level at this height. */
vec2 levelAt(float height) { return from.xz + ray.xz * (from.y - height) / max(-ray.y, .001); }`;

/** The three meshes that a theme paints with shaders of its own. */
export interface Sheets {
  green: Mesh;
  lawn: Mesh;
  paint(look: Look): void;
}

export function createSheets(materials: Materials): Sheets {
  const green = materials.material(GROUND_VERTEX, "");
  const lawn = materials.material(GROUND_VERTEX, "");
  const backdrop = materials.material(BACKDROP_VERTEX, "", { depthWrite: false });
  materials.add("backdrop", backdrop, square());
  return {
    green: materials.add("green", green),
    lawn: materials.add("lawn", lawn),
    paint(look) {
      materials.repaint(green, `${GROUND} ${look.turf} ${GREEN_FRAGMENT}`);
      materials.repaint(lawn, `${GROUND} ${look.lawn}`);
      materials.repaint(backdrop, `${SIGHT} ${look.backdrop}`);
    },
  };
}
