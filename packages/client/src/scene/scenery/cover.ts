// A map with one channel for each surface, and clear off the course. A canvas fills any shape, however odd.
import type { Hole } from "@oneball/shared/course/format";
import { type Layout, layoutOf } from "@oneball/shared/course/layout";
import { type Box, boxOf, flatten } from "@oneball/shared/geometry/shapes";
import { clamp, type Vec } from "@oneball/shared/motion/exact";
import type { SurfaceKind } from "@oneball/shared/obstacles/obstacle";
import { CanvasTexture, type Texture, Vector2, Vector4, type WebGLRenderer } from "three";
import type { Materials } from "../paint/materials.ts";

const CHANNELS: Record<SurfaceKind, string> = { green: "#000", sand: "#f00", water: "#0f0", ice: "#00f" };
/** Centimetres round the outline. */
const MARGIN = 4;

/** A rectangle of the map: its corner on the ground, its size in pixels, and the pixels to a centimetre. */
interface Area extends Vec {
  width: number;
  height: number;
  scale: number;
}

function wholeArea({ minX, minY, maxX, maxY }: Box, pixels: number): Area {
  const [wide, long] = [maxX - minX + 2 * MARGIN, maxY - minY + 2 * MARGIN];
  // A pixel stays narrower than a rail however large the hole.
  const scale = clamp(pixels / Math.max(wide, long), 0.7, 4);
  return {
    x: minX - MARGIN,
    y: minY - MARGIN,
    width: Math.ceil(wide * scale),
    height: Math.ceil(long * scale),
    scale,
  };
}

function paintArea({ outline, blocks, surfaces }: Layout, { x, y, width, height, scale }: Area): Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);

  function fill(points: Vec[], kind: SurfaceKind): void {
    const { minX, minY, maxX, maxY } = boxOf(points);
    if (maxX < x || maxY < y || minX > x + width / scale || minY > y + height / scale) return;
    pen.fillStyle = CHANNELS[kind];
    pen.beginPath();
    for (const point of points) pen.lineTo(point.x, point.y);
    pen.fill("evenodd");
  }

  fill(outline, "green");
  pen.globalCompositeOperation = "source-atop";
  for (const { points, kind } of surfaces.toReversed()) fill(points, kind);
  pen.globalCompositeOperation = "destination-out";
  for (const block of blocks) fill(block, "green");
  return Object.assign(new CanvasTexture(canvas), { flipY: false });
}

/** The points of each wall and surface that is not the same in both. */
function changedPoints(a: Hole, b: Hole): Vec[] {
  const onlyIn = ({ walls, surfaces }: Hole, other: Hole): Vec[] => [
    ...walls.flatMap((wall, at) => (wall === other.walls[at] ? [] : flatten(wall.points, true))),
    ...surfaces.flatMap((surface, at) =>
      surface === other.surfaces[at] ? [] : flatten(surface.shape, true),
    ),
  ];
  return [...onlyIn(a, b), ...onlyIn(b, a)];
}

/** Returns what paints a hole's map. It can take megabytes, so after an edit only what has changed is painted again. */
export function createCover(
  materials: Materials,
  renderer: WebGLRenderer,
): (hole: Hole, pixels: number) => void {
  let painted: { hole: Hole; pixels: number } | undefined;
  let texture: Texture | undefined;
  // The patches were only on the GPU.
  renderer.domElement.addEventListener("webglcontextrestored", () => {
    painted = undefined;
  });

  function patch(layout: Layout, { x, y, width, height, scale }: Area, changed: Box, map: Texture): void {
    const pixelAt = (groundX: number, groundY: number, more: number): Vector2 =>
      new Vector2(
        clamp(Math.floor((groundX - x) * scale) + more, 0, width),
        clamp(Math.floor((groundY - y) * scale) + more, 0, height),
      );
    const [from, to] = [pixelAt(changed.minX, changed.minY, -1), pixelAt(changed.maxX, changed.maxY, 2)];
    const area = {
      x: x + from.x / scale,
      y: y + from.y / scale,
      width: to.x - from.x,
      height: to.y - from.y,
      scale,
    };
    if (area.width > 0 && area.height > 0)
      renderer.copyTextureToTexture(paintArea(layout, area), map, null, from);
  }

  return (hole, pixels) => {
    const layout = layoutOf(hole);
    const area = wholeArea(layout.bounds, pixels);
    const before = painted?.pixels === pixels ? painted.hole : undefined;
    painted = { hole, pixels };
    if (texture && before?.outline === hole.outline && before.jumps === hole.jumps) {
      patch(layout, area, boxOf(changedPoints(before, hole)), texture);
      return;
    }
    texture?.dispose();
    texture = paintArea(layout, area);
    materials.set("cover", texture);
    materials.set(
      "coverChart",
      new Vector4(area.x, area.y, area.scale / area.width, area.scale / area.height),
    );
  };
}
