// Libraries import code for features that the page never uses, in ways that no bundler can shake off.
import type { Plugin } from "vite";

/** An export that says why it fails, in case it is ever needed. */
function missing(name: string): string {
  return `export function ${name}() { throw new Error("${name} is left out by left-out.ts"); }`;
}

/** What stands in for each module, by the end of its path. */
const STAND_INS = {
  // The scene writes its own shaders, so those of three's materials become compile errors.
  "/three/src/renderers/shaders/ShaderChunk.js": `
    import colorspace_pars_fragment from "./ShaderChunk/colorspace_pars_fragment.glsl.js";
    export const ShaderChunk = new Proxy({ colorspace_pars_fragment }, {
      get: (kept, name) => kept[name] ?? "#error This shader is left out by left-out.ts",
    });`,

  // The renderer makes these two whether or not they are switched on.
  "/three/src/renderers/webgl/WebGLShadowMap.js":
    "export class WebGLShadowMap { enabled = false; render() {} }",
  "/three/src/renderers/webxr/WebXRManager.js": `
    import { EventDispatcher } from "../../core/EventDispatcher.js";
    export class WebXRManager extends EventDispatcher {
      enabled = false;
      getEnvironmentBlendMode() {}
      setAnimationLoop() {}
      dispose() {}
    }`,

  // Environment maps, backgrounds, physical materials and post-processing.
  "/three/src/extras/PMREMGenerator.js": missing("PMREMGenerator"),
  "/three/src/extras/BackgroundBlurGenerator.js": missing("BackgroundBlurGenerator"),
  "/three/src/renderers/WebGLCubeRenderTarget.js": missing("WebGLCubeRenderTarget"),
  "/three/src/renderers/shaders/DFGLUTData.js": missing("getDFGLUT"),
  "/three/src/renderers/webgl/WebGLOutput.js": missing("WebGLOutput"),

  // Colyseus's `defineInput`, WebTransport, and browsers without `fetch`.
  "/sdk/build/input/RoomInput.mjs": missing("RoomInput"),
  "/sdk/build/transport/H3Transport.mjs": missing("H3TransportTransport"),
  "/sdk/build/fetchXHR.mjs": missing("xhrFetch"),
};

export function leaveOutUnused(): Plugin {
  return {
    name: "oneball:left-out",
    apply: "build",
    // three's usual entry is a single file.
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    load: (id) => Object.entries(STAND_INS).find(([path]) => id.endsWith(path))?.[1],
  };
}
