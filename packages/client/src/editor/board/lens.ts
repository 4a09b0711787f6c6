import { distance, toGrid, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../../scene/stage-types.ts";

/** The plan view's map from centimetres to the board's pixels, as the six numbers of an SVG matrix. */
export type Lens = [number, number, number, number, number, number];

/** Centimetres. The grid is the finest of these whose points are this many pixels apart. */
const GRID_STEPS = [1, 5, 10, 20, 50];
const GRID_PIXELS = 9;

export function lensOf(stage: Stage, board: Element): Lens {
  const { left, top } = board.getBoundingClientRect();
  const [origin, alongX, alongY] = [
    stage.screenAt({ x: 0, y: 0 }),
    stage.screenAt({ x: 1, y: 0 }),
    stage.screenAt({ x: 0, y: 1 }),
  ];
  return [
    alongX.x - origin.x,
    alongX.y - origin.y,
    alongY.x - origin.x,
    alongY.y - origin.y,
    origin.x - left,
    origin.y - top,
  ];
}

export function onBoard([a, b, c, d, e, f]: Lens, { x, y }: Vec): Vec {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The centimetres that one pixel covers. */
export function pixelOf([a, b]: Lens): number {
  return 1 / Math.hypot(a, b);
}

export function gridStep(pixel: number): number {
  return GRID_STEPS.find((step) => step / pixel >= GRID_PIXELS) ?? 100;
}

/** To one of these corners if it is near, so that walls meet, and otherwise to the grid. */
export function snapTo(corners: Vec[], pixel: number, at: Vec): Vec {
  const perUnit = 1 / gridStep(pixel);
  const onGrid = { x: toGrid(at.x, perUnit), y: toGrid(at.y, perUnit) };
  return corners.find((corner) => distance(corner, at) < (GRID_PIXELS / 2) * pixel) ?? onGrid;
}
