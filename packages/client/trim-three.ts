// three's renderer imports code that the page never uses, in ways that no bundler can shake off. This
// replaces those modules, so three is pinned, and tests/unit/trim-three.test.ts fails if one of them moves.
import type { Plugin } from "vite";

/** An export that says why it fails, in case it is ever needed. */
function missing(name: string): string {
  return `export function ${name}() { throw new Error("${name} is left out by trim-three.ts"); }`;
}

/** By path in the package. The figures are of the page's first script, as gzip. */
export const REPLACEMENTS = {
  // The shaders of three's materials, since the scene has its own: 277 kB to 245 kB, or 12%.
  "three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = new Proxy({ colorspace_pars_fragment }, {
      get: (kept, name) => kept[name] ?? "#error This shader is left out by trim-three.ts",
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
  "three/src/extras/PMREMGenerator.js": missing("PMREMGenerator"),
  "three/src/extras/BackgroundBlurGenerator.js": missing("BackgroundBlurGenerator"),
  "three/src/renderers/WebGLCubeRenderTarget.js": missing("WebGLCubeRenderTarget"),
  "three/src/renderers/shaders/DFGLUTData.js": missing("getDFGLUT"),
  "three/src/renderers/webgl/WebGLOutput.js": missing("WebGLOutput"),
};

export function trimThree(): Plugin {
  return {
    name: "oneball:trim-three",
    apply: "build",
    // three's usual entry is a single file.
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    load: (id) => Object.entries(REPLACEMENTS).find(([path]) => id.endsWith(`/${path}`))?.[1],
  };
}
