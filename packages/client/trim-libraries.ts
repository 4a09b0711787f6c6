// three and the Colyseus SDK import code that the page never uses, in ways that no bundler can shake off.
// This replaces it, so both are pinned, and tests/unit/trim-libraries.test.ts fails if a module moves.
import type { Plugin } from "vite";

/** An export that says why it fails, in case it is ever needed. */
function missing(name: string): string {
  return `export function ${name}() { throw new Error("${name} is left out by trim-libraries.ts"); }`;
}

/** By path in the package. The figures are of the page's first script, as gzip. */
export const REPLACEMENTS = {
  // The shaders of three's materials, since the scene has its own: 277 kB to 245 kB, or 12%.
  "three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = new Proxy({ colorspace_pars_fragment }, {
      get: (kept, name) => kept[name] ?? "#error This shader is left out by trim-libraries.ts",
    });`,

  // The renderer's other features: shadow maps, XR, environment maps and post-processing.
  // Together a further 14 kB, or 6%.
  "three/src/renderers/webgl/WebGLShadowMap.js":
    "export class WebGLShadowMap { enabled = false; render() {} }",
  "three/src/renderers/webxr/WebXRManager.js": `
    import { EventDispatcher } from "../../core/EventDispatcher.js";
    export class WebXRManager extends EventDispatcher {
      enabled = false;
      getEnvironmentBlendMode() {}
      setAnimationLoop() {}
      dispose() {}
    }`,
  "three/src/extras/BackgroundBlurGenerator.js": missing("BackgroundBlurGenerator"),
  "three/src/renderers/shaders/DFGLUTData.js": missing("getDFGLUT"),
  "three/src/renderers/webgl/WebGLOutput.js": missing("WebGLOutput"),

  // What serves only three's own materials and lights, morph targets and uniform groups.
  // With the SDK's parts and the renames below, a further 17 kB, or 7%.
  "three/src/renderers/shaders/ShaderLib.js": "export const ShaderLib = {};",
  "three/src/renderers/webgl/WebGLMaterials.js": `
    export class WebGLMaterials {
      refreshMaterialUniforms(uniforms, material) { material.uniformsNeedUpdate = false; }
    }`,
  "three/src/renderers/webgl/WebGLLights.js": `
    export class WebGLLights {
      state = new Proxy({ version: 0, numSpotLightShadowsWithMaps: 0 }, { get: (kept, name) => kept[name] ?? [] });
      setup() {}
      setupView() {}
    }`,
  "three/src/renderers/webgl/WebGLEnvironments.js":
    "export class WebGLEnvironments { get() { return null; } dispose() {} }",
  "three/src/renderers/webgl/WebGLMorphtargets.js": "export class WebGLMorphtargets {}",
  "three/src/renderers/webgl/WebGLUniformsGroups.js": "export class WebGLUniformsGroups { dispose() {} }",

  // The SDK's input streams, WebTransport and sign-in, none of which the server offers.
  "@colyseus/sdk/build/input/RoomInput.mjs": missing("RoomInput"),
  "@colyseus/sdk/build/transport/H3Transport.mjs": missing("H3TransportTransport"),
  "@colyseus/sdk/build/Auth.mjs": "export class Auth {}",
};

/** A word that keeps unused code in the bundle, and what to write in its place. */
const RENAMES: [path: string, from: string, to: string][] = [
  // Any `toJSON` may be called by `JSON.stringify`, but the page never saves a scene.
  ["/three/src/", "toJSON", "toSceneJSON"],
  // The page only decodes, and this one assignment would bring the encoder with it.
  ["/@colyseus/schema/build/index.mjs", "Reflection.encode = function", "const encodeReflection = function"],
];

export function trimLibraries(): Plugin {
  return {
    name: "oneball:trim-libraries",
    apply: "build",
    // three's usual entry is a single file.
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    load: (id) => Object.entries(REPLACEMENTS).find(([path]) => id.endsWith(`/${path}`))?.[1],
    transform(code, id) {
      const [, from, to] = RENAMES.find(([path]) => id.includes(path)) ?? [];
      return from && to && code.replaceAll(from, to);
    },
  };
}
