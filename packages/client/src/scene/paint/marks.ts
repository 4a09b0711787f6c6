import type { Vec } from "@oneball/shared/motion/exact";
import { DoubleSide } from "three";
import type { Colour } from "../colours.ts";
import { createBatch, square } from "./batch.ts";
import { type Materials, SHEER } from "./materials.ts";

const [LINE, DOTS, RING, STRIP, ARROW, SPARK] = [0, 1, 2, 3, 4, 5];

const VERTEX = /* glsl */ `
attribute vec4 first, second, third, fourth;
uniform float pixel;
varying vec2 local;
varying vec4 paint, form, style;
void main() {
  vec3 along = second.xyz - first.xyz;
  float span = length(along.xz), shape = second.w;
  along = span > 0. ? along / span : vec3(1., 0., 0.);
  float pad = first.w * (shape == ${ARROW}. ? 2.6 : 1.) + fourth.x + third.z + 2. * pixel;
  local = position.xy * pad + vec2(position.x > 0. ? span : 0., 0.);
  vec4 seen = shape == ${SPARK}.
    ? viewMatrix * vec4(first.xyz, 1.) + vec4(local, 0., 0.)
    : viewMatrix * vec4(first.xyz + along * local.x + vec3(-along.z, 0., along.x) * local.y, 1.);
  gl_Position = projectionMatrix * seen;
  paint = vec4(unpack(third.x), third.y);
  form = vec4(shape, span, first.w, third.z);
  style = fourth;
}`;

/** Each shape is a distance to its edge, which gives smooth edges at any size without multisampling. */
const FRAGMENT = /* glsl */ `
varying vec2 local;
varying vec4 paint, form, style;
void main() {
  // These are the same at every corner, but interpolation rounds them. Apple's GPUs handle "flat" badly.
  float shape = round(form.x), span = form.y, radius = form.z;
  float blur = form.w + .4 * length(fwidth(local));
  float past = local.x - clamp(local.x, 0., span);
  float edge = length(vec2(past, local.y)) - radius;
  if (shape == ${DOTS}.) {
    edge = max(edge, length(vec2((fract(local.x / style.y - style.z) - .5) * style.y, local.y)) - radius);
  } else if (shape == ${RING}.) {
    float turn = atan(-local.x, local.y) / 6.2832 + .5;
    edge = abs(edge) - style.x;
    if (style.y < .999) edge = max(edge, (abs(fract(turn * style.z + style.w) - style.y / 2.) - style.y / 2.) * 6.28 * radius / style.z);
  } else if (shape == ${STRIP}.) {
    edge = length(max(vec2(abs(local.x - span / 2.) - span / 2., abs(local.y) - radius) + style.x, 0.)) - style.x;
  } else if (shape == ${ARROW}.) {
    float neck = span - 3.4 * radius;
    float shaft = length(vec2(local.x - clamp(local.x, 0., max(0., neck)), local.y)) - radius * (.55 + .45 * local.x / span);
    edge = min(shaft, max(neck - local.x, dot(vec2(local.x - span, abs(local.y)), vec2(.53, .85)))) - style.x;
  }
  gl_FragColor = vec4(paint.rgb, paint.a * ease(blur, -blur, edge));
}`;

/** Flat shapes that lie on the green. Lengths are centimetres, and `blur` softens the edge by as much. */
export interface Marks {
  disc(at: Vec, radius: number, colour: Colour, alpha: number, blur?: number): void;
  line(from: Vec, to: Vec, radius: number, colour: Colour, alpha: number, blur?: number): void;
  /** A dot in each `gap`. They march towards `to` as `phase` grows. */
  dots(from: Vec, to: Vec, radius: number, colour: Colour, alpha: number, gap: number, phase?: number): void;
  ring(at: Vec, radius: number, width: number, colour: Colour, alpha: number): void;
  /** A ring in `count` dashes that fill this share of it. One dash is a gauge. */
  arcs(
    at: Vec,
    radius: number,
    width: number,
    colour: Colour,
    alpha: number,
    share: number,
    count?: number,
    phase?: number,
  ): void;
  /** A line with square ends. */
  strip(from: Vec, to: Vec, radius: number, colour: Colour, alpha: number, blur?: number): void;
  arrow(from: Vec, to: Vec, radius: number, colour: Colour, alpha: number, swollen?: number): void;
  /** A disc in the air, facing the camera. */
  spark(at: Vec, height: number, radius: number, colour: Colour, alpha: number, blur?: number): void;
  flush(): void;
}

export function createMarks(
  materials: Materials,
  layer: "ground" | "over",
  heightAt: (at: Vec) => number,
): Marks {
  const material = materials.material(VERTEX, FRAGMENT, { ...SHEER, depthTest: false, side: DoubleSide });
  const { put, flush } = createBatch(materials, layer, material, square(), 4);

  function start(shape: number, from: Vec, to: Vec, radius: number, height = heightAt(from)): void {
    put(from.x, height, from.y, radius);
    put(to.x, to === from ? height : heightAt(to), to.y, shape);
  }

  function finish(colour: Colour, alpha: number, blur: number, a = 0, b = 0, c = 0, d = 0): void {
    put(colour, alpha, blur, 0);
    put(a, b, c, d);
  }

  const marks: Marks = {
    flush,
    disc: (at, radius, colour, alpha, blur) => marks.line(at, at, radius, colour, alpha, blur),
    ring: (at, radius, width, colour, alpha) => marks.arcs(at, radius, width, colour, alpha, 1),
    line(from, to, radius, colour, alpha, blur = 0) {
      start(LINE, from, to, radius);
      finish(colour, alpha, blur);
    },
    dots(from, to, radius, colour, alpha, gap, phase = 0) {
      start(DOTS, from, to, radius);
      finish(colour, alpha, 0, 0, gap, phase % 1);
    },
    arcs(at, radius, width, colour, alpha, share, count = 1, phase = 0) {
      start(RING, at, at, radius);
      finish(colour, alpha, 0, width / 2, share, count, phase % 1);
    },
    strip(from, to, radius, colour, alpha, blur = 0) {
      start(STRIP, from, to, radius);
      finish(colour, alpha, blur, 1.5);
    },
    arrow(from, to, radius, colour, alpha, swollen = 0) {
      start(ARROW, from, to, radius);
      finish(colour, alpha, 0, swollen);
    },
    spark(at, height, radius, colour, alpha, blur = 0) {
      start(SPARK, at, at, radius, height);
      finish(colour, alpha, blur);
    },
  };
  return marks;
}
