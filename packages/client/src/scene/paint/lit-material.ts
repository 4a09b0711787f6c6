import type { Vec } from "@oneball/shared/motion/exact";
import type { ShaderMaterial, ShaderMaterialParameters } from "three";
import type { Colour } from "../colours.ts";
import { type Batch, createBatch } from "./batch.ts";
import { type Materials, SHEER } from "./materials.ts";
import { createMeshBuilder, type MeshBuilder } from "./mesh-builder.ts";

/** In a piece's cross-section, this stands for the colour that each copy is given. */
export const OWN = -1;

const FRAGMENT = /* glsl */ `
varying vec3 place, facing;
varying vec4 paint;
varying float glow;
void main() {
  vec3 normal = normalize(facing);
  vec3 eye = vec3(viewMatrix[0].z, viewMatrix[1].z, viewMatrix[2].z);
  vec3 lit = light(normal, 1., 1., night * texture2D(coast, charted(place.xz)).g * (.6 + .3 * normal.y));
  // Light thrown back by the ground keeps the faces that the player sees from going dull.
  lit += sunlight * sunlight * vec3(.7, .55, .35) * max(0., dot(normal, eye)) * (1. - normal.y);
  lit = mix(lit, vec3(.72 + .48 * dot(normal, sun)), min(1., glow * 2.)) + max(0., glow * 2. - 1.);
  gl_FragColor = vec4(develop(paint.rgb, lit).rgb, paint.a);
  #if DETAILED
  gl_FragColor.rgb += sunlight * .16 * pow(max(0., dot(normal, normalize(sun + eye))), 40.);
  #endif
}`;

/** Painted wood and plastic. `placing` is GLSL that may change `place`, `facing`, `paint` and `glow`. */
export function litMaterial(
  materials: Materials,
  inputs = "",
  placing = "",
  more?: ShaderMaterialParameters,
): ShaderMaterial {
  const vertex = /* glsl */ `
    attribute vec3 finish;
    ${inputs}
    varying vec3 place, facing;
    varying vec4 paint;
    varying float glow;
    void main() {
      place = position;
      facing = normal;
      paint = vec4(unpack(finish.x), 1.);
      glow = finish.y;
      ${placing}
      gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.);
    }`;
  return materials.material(vertex, FRAGMENT, more);
}

const PLACING = /* glsl */ `
  mat3 turn = mat3(cos(first.w), 0., sin(first.w), 0., 1., 0., -sin(first.w), 0., cos(first.w));
  turn *= mat3(cos(third.z), sin(third.z), 0., -sin(third.z), cos(third.z), 0., 0., 0., 1.);
  turn *= mat3(1., 0., 0., 0., cos(third.w), sin(third.w), 0., -sin(third.w), cos(third.w));
  place = first.xyz + turn * (position * second.xyz);
  facing = turn * normalize(normal / second.xyz);
  paint = vec4(finish.x < 0. ? unpack(third.x) : paint.rgb, third.y);
  glow = max(glow, second.w);`;

/** How one copy of a piece is drawn. It is turned by `angle` from the x axis towards the y axis. */
export interface Copy {
  at: Vec;
  /** Without one, it stands on the green. */
  height?: number;
  colour: Colour;
  size?: number;
  /** Instead of `size`, along its own x axis and upwards. */
  long?: number;
  tall?: number;
  angle?: number;
  /** Before that, it is rolled about its own x axis, and that axis is raised. */
  roll?: number;
  pitch?: number;
  glow?: number;
  alpha?: number;
}

/** Builds a shape that moves or changes. It costs one draw call, however many copies are shown. */
export type Piece = (builder: MeshBuilder) => void;

export interface Pieces {
  /** Builds its mesh ahead of the first copy, which would put it among the solids. */
  prepare(piece: Piece, layer: "solid" | "pucks"): void;
  /** Shows a copy in this frame. */
  put(piece: Piece, copy: Copy): void;
  flush(): void;
}

export function createPieces(materials: Materials, heightAt: (at: Vec) => number): Pieces {
  const inputs = "attribute vec4 first, second, third;";
  const byLayer = {
    solid: litMaterial(materials, inputs, PLACING),
    // Pucks pass through walls and trees, and are never lost behind one.
    pucks: litMaterial(materials, inputs, PLACING, { ...SHEER, depthTest: false }),
  };
  const batches = new Map<Piece, Batch>();

  function prepare(piece: Piece, layer: keyof typeof byLayer = "solid"): Batch {
    const builder = createMeshBuilder();
    piece(builder);
    const batch = createBatch(materials, layer, byLayer[layer], builder.build(), 3);
    batches.set(piece, batch);
    return batch;
  }

  return {
    prepare,
    put(piece, copy) {
      const { put } = batches.get(piece) ?? prepare(piece);
      const { at, height = heightAt(at), angle = 0, roll = 0, pitch = 0 } = copy;
      const { size = 1, long = size, tall = size, colour, glow = 0.2, alpha = 1 } = copy;
      put(at.x, height, at.y, angle);
      put(long, tall, size, glow);
      put(colour, alpha, pitch, roll);
    },
    flush() {
      for (const batch of batches.values()) batch.flush();
    },
  };
}
