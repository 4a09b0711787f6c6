// Asking anything about a shader blocks the page until the GPU has done all that it was given before.
import type { Camera, Scene, WebGLRenderer } from "three";

const POLL_MS = 5;
/** A GPU that keeps up has finished a frame by the time that this many more have begun. */
const MOST_FRAMES_BEHIND = 3;

/** Lets the page run meanwhile, and at least once. It also ends if the context is lost. */
export async function gpuIdle(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/**
 * Returns what to ask before each frame: whether the GPU is too far behind to be given it. Where a browser draws
 * in software, it lets dozens of frames queue.
 */
export function watchBacklog(renderer: WebGLRenderer): () => boolean {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fences: (WebGLSync | null)[] = [];
  return () => {
    const oldest = fences.at(-MOST_FRAMES_BEHIND);
    if (oldest && gl.getSyncParameter(oldest, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
    if (fences.push(gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)) > MOST_FRAMES_BEHIND)
      gl.deleteSync(fences.shift() ?? null);
    return false;
  };
}

/** three's `compileAsync` waits only where the browser has an extension for it, and leaves the asking to the first frame. */
export async function compileShaders(renderer: WebGLRenderer, scene: Scene, camera: Camera): Promise<void> {
  if (renderer.getContext().isContextLost()) return;
  renderer.compile(scene, camera);
  for (const program of [...(renderer.info.programs ?? [])]) {
    await gpuIdle(renderer);
    if (renderer.getContext().isContextLost()) return;
    program.getUniforms();
  }
}
