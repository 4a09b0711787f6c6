import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type ShaderMaterial,
} from "three";
import type { Layer, Materials } from "./materials.ts";

const { fround } = Math;

/** Copies of one shape, listed afresh in each frame and drawn in one call. Each has three or four vec4s. */
export interface Batch {
  /** The next vec4: `first`, `second`, `third` or `fourth` in the shader. */
  put(x: number, y: number, z: number, w: number): void;
  /** Hands this frame's copies to the GPU, and starts the next frame's list. */
  flush(): void;
}

export function createBatch(
  materials: Materials,
  layer: Layer,
  material: ShaderMaterial,
  shape: BufferGeometry,
  vectors: 3 | 4,
): Batch {
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex(shape.index);
  Object.assign(geometry.attributes, shape.attributes);
  const mesh = materials.add(layer, material, geometry);
  let floats = new Float32Array(32 * 4 * vectors);
  let buffer: InstancedInterleavedBuffer | undefined;
  let used = 0;
  /** Most pieces stand still, and need not be sent again. */
  let changed = false;

  function attach(): InstancedInterleavedBuffer {
    geometry.dispose();
    const grown = new InstancedInterleavedBuffer(floats, 4 * vectors);
    for (const [index, name] of ["first", "second", "third", "fourth"].slice(0, vectors).entries())
      geometry.setAttribute(name, new InterleavedBufferAttribute(grown, 4, 4 * index));
    return grown.setUsage(DynamicDrawUsage);
  }

  return {
    put(x, y, z, w) {
      if (used === floats.length) {
        const full = floats;
        floats = new Float32Array(used * 2);
        floats.set(full);
      }
      changed ||=
        floats[used] !== fround(x) ||
        floats[used + 1] !== fround(y) ||
        floats[used + 2] !== fround(z) ||
        floats[used + 3] !== fround(w);
      floats[used++] = x;
      floats[used++] = y;
      floats[used++] = z;
      floats[used++] = w;
    },
    flush() {
      if (buffer?.array !== floats) buffer = attach();
      mesh.visible = used > 0;
      geometry.instanceCount = used / 4 / vectors;
      buffer.needsUpdate = changed;
      changed = false;
      used = 0;
    },
  };
}

/** From -1 to 1 on x and y. */
export function square(): BufferGeometry {
  const corners = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  return new BufferGeometry()
    .setIndex([0, 1, 2, 0, 2, 3])
    .setAttribute("position", new BufferAttribute(corners, 3));
}
