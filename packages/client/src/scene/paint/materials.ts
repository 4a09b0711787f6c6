import {
  type BufferGeometry,
  CustomBlending,
  type IUniform,
  Mesh,
  NoBlending,
  Scene,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Vector3,
} from "three";
import { type Palette, TINTS } from "../palette.ts";
import { noiseTexture } from "./noise.ts";

/** The order of drawing. The costly backdrop comes after what covers it, and marks lie under or over the pieces. */
const LAYERS = ["green", "lawn", "backdrop", "ground", "solid", "pucks", "over", "labels", "ball"] as const;
export type Layer = (typeof LAYERS)[number];

/** The start of every shader: one light, and one tone curve. Colours are sRGB, with a gamma of 2 for speed. */
const COMMON = /* glsl */ `
uniform vec3 ${TINTS.join(", ")}, sun;
uniform float night, time;
uniform sampler2D noise, coast, shade;
/** From the ground to the coast and shade maps: an offset, then a scale. */
uniform vec4 chart;

vec2 charted(vec2 at) { return (at - chart.xy) * chart.zw; }
vec3 unpack(float colour) { return mod(floor(colour / vec3(65536., 256., 1.)), 256.) / 255.; }

/** From 0 at "start" to 1 at "end", whichever is greater. GLSL leaves smoothstep undefined unless its edges rise. */
float ease(float start, float end, float x) { return smoothstep(0., 1., (x - start) / (end - start)); }

vec3 light(vec3 facing, float sunny, float open, float lamp) {
  return skylight * skylight * (.8 + .2 * facing.y) * open
    + sunlight * sunlight * max(0., dot(facing, sun)) / sun.y * sunny
    + lamplight * lamplight * lamp;
}

vec4 develop(vec3 paint, vec3 lit) {
  vec3 linear = paint * paint * lit;
  vec3 over = max(linear - .75, 0.);
  return vec4(sqrt(linear - over + over / (1. + 4. * over)), 1.);
}
`;

/** For materials that blend. three's own `transparent` would take them out of the order of layers. */
export const SHEER = { blending: CustomBlending, depthWrite: false } as const;

/** The scene, and what all its materials share. Materials last as long as the stage, so each compiles once. */
export interface Materials {
  scene: Scene;
  set(name: string, value: unknown): void;
  material(vertex: string, fragment: string, more?: ShaderMaterialParameters): ShaderMaterial;
  /** Changes a material's fragment shader. three keeps the old program, so a change back compiles nothing. */
  repaint(material: ShaderMaterial, fragment: string): void;
  add(layer: Layer, material: ShaderMaterial, geometry?: BufferGeometry): Mesh;
  dress(palette: Palette, detailed: boolean): void;
}

export function createMaterials(): Materials {
  const scene = new Scene();
  scene.matrixWorldAutoUpdate = false;
  const uniforms: Record<string, IUniform> = { noise: { value: noiseTexture() } };
  const materials: ShaderMaterial[] = [];

  function set(name: string, value: unknown): void {
    uniforms[name] ??= { value };
    uniforms[name].value = value;
  }

  return {
    scene,
    set,
    material(vertex, fragment, more) {
      const shaders = { vertexShader: COMMON + vertex, fragmentShader: COMMON + fragment };
      // With three's default blending, a solid material and a sheer one could not share a program.
      const material = new ShaderMaterial({ ...shaders, uniforms, blending: NoBlending, ...more });
      materials.push(material);
      return material;
    },
    repaint(material, fragment) {
      if (material.fragmentShader === COMMON + fragment) return;
      material.fragmentShader = COMMON + fragment;
      material.needsUpdate = true;
    },
    add(layer, material, geometry) {
      const mesh = new Mesh(geometry, material);
      mesh.frustumCulled = false;
      mesh.renderOrder = LAYERS.indexOf(layer);
      scene.add(mesh);
      scene.children.sort((a, b) => a.renderOrder - b.renderOrder);
      return mesh;
    },
    dress({ tints, sun, night }, detailed) {
      for (const [name, tint] of Object.entries(tints))
        set(name, new Vector3(tint >> 16, (tint >> 8) & 255, tint & 255).divideScalar(255));
      set("sun", new Vector3(...sun).normalize());
      set("night", night);
      for (const material of materials) {
        if (material.defines.DETAILED === +detailed) continue;
        material.defines.DETAILED = +detailed;
        material.needsUpdate = true;
      }
    },
  };
}
