import { length, type Vec } from "@oneball/shared/motion/exact";
import type { ShaderMaterial } from "three";
import { blend, INK, WHITE } from "../colours.ts";
import type { Materials } from "../paint/materials.ts";
import type { MeshBuilder, Rim, Station } from "../paint/mesh-builder.ts";
import { swell } from "../paint/noise.ts";
import { CLIFF_HEIGHT } from "../terrain.ts";
import type { Palette } from "../themes/palette.ts";
import { type Coast, nodeAt, sample } from "./coast.ts";

const VERTEX = /* glsl */ `
varying vec2 at;
void main() {
  at = position.xz;
  gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.);
}`;

const FRAGMENT = /* glsl */ `
varying vec2 at;
void main() {
  vec4 shadow = texture2D(shade, charted(at));
  vec4 map = texture2D(coast, charted(at));
  vec3 paint = lawn;
  #if DETAILED
  vec4 patches = texture2D(noise, at / 260.);
  float inland = ease(.25, .2, map.r);
  paint = mix(paint, turf, inland * .24 * smoothstep(.52, .55, patches.g * .7 + patches.b * .3));
  paint *= .97 + .06 * texture2D(noise, at / 90.).a;
  #endif
  gl_FragColor = develop(paint, light(vec3(0., 1., 0.), 1. - shadow.b, 1. - .6 * shadow.a, map.g * 1.7));
}`;

export function lawnMaterial(materials: Materials): ShaderMaterial {
  return materials.material(VERTEX, FRAGMENT);
}

/** A lip of turf over two beds of rock. */
function cliffSection({ cliff, tints }: Palette): Rim[] {
  const [dark, pale] = [blend(cliff, INK, 0.35), blend(cliff, WHITE, 0.15)];
  return [
    [3.4, -CLIFF_HEIGHT, blend(cliff, INK, 0.2)],
    [2.8, -7.4, cliff],
    [1.7, -6.6, pale],
    [1.2, -6.4, cliff],
    [0.8, -2.6, dark],
    [0.8, -2.6, blend(tints.lawn, INK, 0.4)],
    [1.9, -2, blend(tints.lawn, INK, 0.1)],
    [1.6, -0.6, blend(tints.lawn, tints.turf, 0.4)],
    [0, 0, tints.lawn],
  ];
}

/** Cuts the lawn out of the coast's grid by marching squares, and puts the cliff round it. */
export function raiseIsland(
  coast: Coast,
  floor: number,
  palette: Palette,
  lawn: MeshBuilder,
  builder: MeshBuilder,
): void {
  const { columns, rows, offshore, cell } = coast;
  const section = cliffSection(palette);
  const depth = (node: number): number => offshore[node] as number;

  function station({ x, y }: Vec): Station {
    const outX = sample(coast, offshore, x + cell, y) - sample(coast, offshore, x - cell, y);
    const outY = sample(coast, offshore, x, y + cell) - sample(coast, offshore, x, y - cell);
    const bulge = (0.5 + 1.2 * swell(x / 7, y / 7, 3)) / (length(outX, outY) || 1);
    return { x, y, outX: outX * bulge, outY: outY * bulge, floor };
  }

  function fill(corners: Vec[]): void {
    const [first = 0] = corners.map(({ x, y }) => lawn.point(x, floor, y));
    for (let corner = 2; corner < corners.length; corner++)
      lawn.triangle(first, first + corner, first + corner - 1);
  }

  function cut(nodes: number[]): void {
    const corners: (Vec & { leaves?: boolean })[] = [];
    for (const [index, node] of nodes.entries()) {
      const next = nodes[(index + 1) % 4] as number;
      const [from, to] = [nodeAt(coast, node), nodeAt(coast, next)];
      if (depth(node) < 0) corners.push(from);
      if (depth(node) < 0 === depth(next) < 0) continue;
      const share = depth(node) / (depth(node) - depth(next));
      corners.push({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        leaves: depth(node) < 0,
      });
    }
    fill(corners);
    for (const [index, corner] of corners.entries()) {
      if (corner.leaves)
        builder.sweep(section, [corner, corners[(index + 1) % corners.length] as Vec].map(station));
    }
  }

  for (let node = 0; node < (rows - 1) * columns - 1; node++) {
    const below = node + columns;
    if (node % columns === columns - 1) continue;
    if (Math.min(depth(node), depth(node + 1), depth(below), depth(below + 1)) < 0)
      cut([node, node + 1, below + 1, below]);
  }
}
