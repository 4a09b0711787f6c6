import { clamp } from "../motion/exact.ts";
import type { Box } from "./shapes.ts";
import type { Capsule } from "./sweep.ts";

/** Centimetres. */
const CELL = 16;

/** Capsules sorted into square cells, so that a tick costs the same however many a hole has elsewhere. */
export interface Grid<T> {
  minX: number;
  minY: number;
  columns: number;
  rows: number;
  cells: (T[] | undefined)[];
}

const NONE: readonly never[] = [];

function cellOf(offset: number, count: number): number {
  return clamp(Math.floor(offset / CELL), 0, count - 1);
}

/** Lists each capsule in every cell that it comes within `margin` of. */
export function buildGrid<T extends Capsule>(box: Box, capsules: T[], margin: number): Grid<T> {
  const { minX, minY } = box;
  const columns = Math.floor((box.maxX - minX) / CELL) + 1;
  const rows = Math.floor((box.maxY - minY) / CELL) + 1;
  const cells: Grid<T>["cells"] = new Array(columns * rows).fill(undefined);

  for (const capsule of capsules) {
    const { ax, ay, bx, by } = capsule;
    const reach = capsule.radius + margin;
    const xAt = (y: number): number => ax + (bx - ax) * clamp((y - ay) / (by - ay), 0, 1);
    const lastRow = cellOf(Math.max(ay, by) + reach - minY, rows);
    for (let row = cellOf(Math.min(ay, by) - reach - minY, rows); row <= lastRow; row++) {
      const top = minY + row * CELL;
      const [x1, x2] = ay === by ? [ax, bx] : [xAt(top - reach), xAt(top + CELL + reach)];
      const lastColumn = cellOf(Math.max(x1, x2) + reach - minX, columns);
      for (let column = cellOf(Math.min(x1, x2) - reach - minX, columns); column <= lastColumn; column++) {
        const cell = cells[row * columns + column] ?? [];
        cell.push(capsule);
        cells[row * columns + column] = cell;
      }
    }
  }
  return { minX, minY, columns, rows, cells };
}

/** At least every capsule within the grid's margin of this point. */
export function near<T>(grid: Grid<T>, x: number, y: number): readonly T[] {
  const index = cellOf(y - grid.minY, grid.rows) * grid.columns + cellOf(x - grid.minX, grid.columns);
  return grid.cells[index] ?? NONE;
}
