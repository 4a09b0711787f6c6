import { clamp } from "@oneball/shared/motion/exact";
import {
  Camera,
  CustomBlending,
  DoubleSide,
  type InstancedBufferGeometry,
  LessDepth,
  Mesh,
  OneFactor,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import type { Materials } from "../paint/materials.ts";

/**
 * Each copy of the scenery is flattened along one ray of light, and adds its share of darkness to one channel:
 * sun and sky on the green, then sun and sky on the lawn. A copy has one depth, so it darkens a pixel only once.
 */
const VERTEX = /* glsl */ `
attribute vec3 finish;
uniform float rays, lawnLevel;
uniform vec3 cup;
varying vec4 darkness;
varying float lift;
void main() {
  int channel = gl_InstanceID % 4;
  float ray = float(gl_InstanceID / 4);
  vec2 scatter = sqrt((ray + .5) / rays) * vec2(cos(ray * 2.4), sin(ray * 2.4));
  // What stands on the lawn casts on the green from the level of the cup.
  lift = position.y - (channel > 1 ? lawnLevel : finish.z < lawnLevel + .01 ? cup.z : finish.z);
  vec2 thrown = channel % 2 == 0 ? (scatter * .13 - sun.xz / sun.y) * lift : scatter * 1.3 * min(lift, 7.);
  gl_Position = vec4(charted(position.xz + thrown) * 2. - 1., .9 - float(gl_InstanceID) / 100., 1.);
  darkness = vec4(equal(ivec4(channel), ivec4(0, 1, 2, 3))) / rays;
}`;

const FRAGMENT = /* glsl */ `
varying vec4 darkness;
varying float lift;
void main() {
  if (lift < .3) discard;
  gl_FragColor = darkness;
}`;

/** The most to draw for one hole. Busy scenery gets fewer rays. */
const TRIANGLES = 2_500_000;

/** Soft shadows of all that stands still, worked out once for a hole. A frame then pays one texture lookup. */
export function createShadows(
  materials: Materials,
  renderer: WebGLRenderer,
): (scenery: InstancedBufferGeometry, fine: boolean) => void {
  const camera = new Camera();
  const target = new WebGLRenderTarget();
  materials.set("shade", target.texture);
  const adding = { blending: CustomBlending, blendSrc: OneFactor, blendDst: OneFactor };
  const material = materials.material(VERTEX, FRAGMENT, {
    ...adding,
    depthFunc: LessDepth,
    side: DoubleSide,
  });
  return (scenery, fine) => {
    const size = fine ? 1024 : 512;
    target.setSize(size, size);
    const rays = clamp(Math.floor(TRIANGLES / ((scenery.index?.count ?? 0) / 3) / 4), 1, fine ? 16 : 2);
    materials.set("rays", rays);
    scenery.instanceCount = 4 * rays;
    renderer.setRenderTarget(target);
    renderer.setClearAlpha(0);
    renderer.clearColor();
    renderer.render(Object.assign(new Mesh(scenery, material), { frustumCulled: false }), camera);
    renderer.setRenderTarget(null);
    scenery.instanceCount = 1;
  };
}
