import { distance, toGrid, type Vec } from "@oneball/shared/motion/exact";
import type { Stage } from "../../scene/stage-types.ts";

/** The plan view is to scale and never turns. Its origin is at these pixels of the board. */
export interface Lens extends Vec {
  /** The centimetres that one pixel covers. */
  pixel: number;
}

/** Centimetres. The grid is the finest of these whose points are this many pixels apart. */
const GRID_STEPS = [1, 5, 10, 20, 50];
const GRID_PIXELS = 9;

export function lensOf(stage: Stage, board: Element): Lens {
  const { left, top } = board.getBoundingClientRect();
  const [origin, along] = [stage.screenAt({ x: 0, y: 0 }), stage.screenAt({ x: 1, y: 0 })];
  return { x: origin.x - left, y: origin.y - top, pixel: 1 / distance(origin, along) };
}

export function onBoard(lens: Lens, { x, y }: Vec): Vec {
  return { x: lens.x + x / lens.pixel, y: lens.y + y / lens.pixel };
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
