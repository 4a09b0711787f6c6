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
  // With the SDK's parts and the first two rewrites below, a further 17 kB, or 7%.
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
  "three/src/renderers/webgl/WebGLClipping.js":
    "export class WebGLClipping { numPlanes = 0; numIntersection = 0; init() { return false; } }",
  "three/src/math/FrustumArray.js": "export class FrustumArray {}",

  // The SDK's input streams, WebTransport and sign-in, none of which the server offers, and its stand-in for `fetch`.
  "@colyseus/sdk/build/input/RoomInput.mjs": missing("RoomInput"),
  "@colyseus/sdk/build/transport/H3Transport.mjs": missing("H3TransportTransport"),
  "@colyseus/sdk/build/Auth.mjs": "export class Auth {}",
  "@colyseus/sdk/build/fetchXHR.mjs": missing("xhrFetch"),
};

/** three tells what it has been given by a flag such as `isSkinnedMesh`. The page has none of these. */
const UNUSED_KINDS = `
  ArrayCamera BatchedMesh CompressedArrayTexture CompressedTexture CubeDepthTexture CubeTexture Data3DTexture
  DataArrayTexture DepthTexture ExternalTexture FramebufferTexture GLBufferAttribute HTMLTexture InstancedMesh
  Light Line LOD MeshLambertMaterial MeshPhongMaterial MeshStandardMaterial MeshToonMaterial NodeMaterial Points
  ShadowMaterial SkinnedMesh Sprite StackTrace VideoTexture WebGL3DRenderTarget WebGLArrayRenderTarget
  WebGLCubeRenderTarget XRRenderTarget`;
const KIND_FLAG = `is(${UNUSED_KINDS.trim().split(/\s+/).join("|")})`;
/** Of a material or a program: each switches on a part of three's own shaders. */
const SHADER_FEATURE = String.raw`(\w*(Map(?!ping)|Uv|Lights|Shadows)|map|morph|sheen|clearcoat|irid|anisotropy|transm|fog|batching|instancing)\w*`;

/** Each place where a property of this name is read, and not set or called. */
function reading(name: string, owner = String.raw`\w[\w.]*`): RegExp {
  return new RegExp(String.raw`(?<![\w.])${owner}\.${name}\b(?!\s*(=[^=]|\())`, "g");
}

/** What keeps unused code in the bundle, and what to write in its place. */
export const REWRITES: [path: string, from: RegExp, to: string][] = [
  // Any `toJSON` may be called by `JSON.stringify`, but the page never saves a scene.
  ["/three/src/", /toJSON/g, "toSceneJSON"],
  // The page only decodes, and this one assignment would bring the encoder with it.
  [
    "/@colyseus/schema/build/index.mjs",
    /Reflection\.encode = function/g,
    "const encodeReflection = function",
  ],

  // Questions whose answer is always no in this page, so that the minifier drops what they guard.
  ["/three/src/", reading(KIND_FLAG), "false"],
  ["/three/src/renderers/webgl/WebGLProgram", reading(SHADER_FEATURE, "(parameters|material)"), "false"],
  ["/three/src/renderers/webgl/WebGLPrograms.js", /^\t{3}\w+(Map|MapUv): .*,$/gm, ""],
  [
    "/three/src/renderers/WebGLRenderer.js",
    /transmissiveObjects\.length > 0|xr\.enabled === true|materialProperties\.needsLights(?! =)/g,
    "false",
  ],
  ["/three/src/renderers/webgl/WebGLBackground.js", /background && background\.isTexture/g, "false"],
  // Its shaders have no cube, 3D or array samplers, and it names no colours.
  [
    "/three/src/renderers/webgl/WebGLUniforms.js",
    /return setValueT(6|3D1|2DArray1|3DArray|6Array|2DArrayArray);/g,
    "return;",
  ],
  ["/three/src/renderers/webgl/WebGLTextures.js", /this\.setTexture(2DArray|3D|Cube) = .*/g, ""],
  ["/three/src/math/Color.js", /(?<=const _colorKeywords = )\{[^}]*\}/g, "{}"],
  // Nothing in the scene is culled.
  [
    "/three/src/renderers/WebGLRenderer.js",
    /new Frustum\(\)|_frustum\.setFromProjectionMatrix\(.*\)|object\.intersectsFrustum\( frustum \)/g,
    "true",
  ],
  // Node's WebSocket is CommonJS, whose wrapper would be one more file to fetch.
  [
    "/@colyseus/sdk/build/transport/WebSocketTransport.mjs",
    /import NodeWebSocket from 'ws';/g,
    "const NodeWebSocket = null;",
  ],
  // The room's state has only maps and arrays.
  [
    "/@colyseus/schema/build/index.mjs",
    /^class (Collection|Set|Stream)Schema \{$.*?^\}$/gms,
    "class $1Schema {}",
  ],
];

export function trimLibraries(): Plugin {
  return {
    name: "oneball:trim-libraries",
    apply: "build",
    // three's usual entry is a single file.
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    load: (id) => Object.entries(REPLACEMENTS).find(([path]) => id.endsWith(`/${path}`))?.[1],
    transform(code, id) {
      const rewrites = REWRITES.filter(([path]) => id.includes(path));
      if (rewrites.length === 0) return undefined;
      return rewrites.reduce((rewritten, [, from, to]) => rewritten.replaceAll(from, to), code);
    },
  };
}
