import { clamp, type Vec } from "../motion/exact.ts";
import { type Box, distanceTo } from "./shapes.ts";
import type { Capsule } from "./sweep.ts";

/** Centimetres. */
export const GRID_CELL = 16;

/**
 * Capsules sorted into square cells, so that a tick costs the same however many a hole has elsewhere.
 * The cells' lists lie end to end in one typed array: an array for each would be half of a layout's memory.
 */
export interface Grid<T> {
  minX: number;
  minY: number;
  columns: number;
  rows: number;
  capsules: T[];
  /** Indexes into `capsules`, of which the course limits allow about 5,000. */
  entries: Uint16Array;
  /** Where each cell's entries start, and then where the last one's end. */
  starts: Uint32Array;
  /** The cell that was last asked for, and its list. A ball stays in one cell for several ticks. */
  lastCell: number;
  lastList: readonly T[];
}

type Frame = Pick<Grid<unknown>, "minX" | "minY" | "columns" | "rows">;

const NONE: readonly never[] = [];

function cellOf(offset: number, count: number): number {
  return clamp(Math.floor(offset / GRID_CELL), 0, count - 1);
}

function forEachCell(frame: Frame, capsule: Capsule, margin: number, visit: (cell: number) => void): void {
  const { minX, minY, columns, rows } = frame;
  const { ax, ay, bx, by } = capsule;
  const reach = capsule.radius + margin;
  const xAt = (y: number): number => ax + (bx - ax) * clamp((y - ay) / (by - ay), 0, 1);
  const lastRow = cellOf(Math.max(ay, by) + reach - minY, rows);
  for (let row = cellOf(Math.min(ay, by) - reach - minY, rows); row <= lastRow; row++) {
    const top = minY + row * GRID_CELL;
    const x1 = ay === by ? ax : xAt(top - reach);
    const x2 = ay === by ? bx : xAt(top + GRID_CELL + reach);
    const lastColumn = cellOf(Math.max(x1, x2) + reach - minX, columns);
    for (let column = cellOf(Math.min(x1, x2) - reach - minX, columns); column <= lastColumn; column++)
      visit(row * columns + column);
  }
}

/** Lists each capsule in every cell that it comes within `margin` of. A cell keeps the capsules' order. */
export function buildGrid<T extends Capsule>(box: Box, capsules: T[], margin: number): Grid<T> {
  const { minX, minY } = box;
  const across = (span: number): number => (capsules.length > 0 ? Math.floor(span / GRID_CELL) + 1 : 1);
  const [columns, rows] = [across(box.maxX - minX), across(box.maxY - minY)];
  const frame = { minX, minY, columns, rows };

  // A counting sort: find where each list ends, then fill it from there, which leaves its start.
  const starts = new Uint32Array(columns * rows + 1);
  for (const capsule of capsules) forEachCell(frame, capsule, margin, (cell) => (starts[cell] as number)++);
  for (let cell = 1; cell < starts.length; cell++) (starts[cell] as number) += starts[cell - 1] as number;
  const entries = new Uint16Array(starts.at(-1) as number);
  for (let index = capsules.length - 1; index >= 0; index--) {
    forEachCell(frame, capsules[index] as T, margin, (cell) => {
      entries[--(starts[cell] as number)] = index;
    });
  }
  return { minX, minY, columns, rows, capsules, entries, starts, lastCell: -1, lastList: NONE };
}

function listIn<T>({ capsules, entries, starts }: Grid<T>, cell: number): readonly T[] {
  const end = starts[cell + 1] as number;
  let at = starts[cell] as number;
  if (!(at < end)) return NONE;
  const list: T[] = [];
  for (; at < end; at++) list.push(capsules[entries[at] as number] as T);
  return list;
}

/** At least every capsule within the grid's margin of this point. */
export function near<T>(grid: Grid<T>, x: number, y: number): readonly T[] {
  const cell = cellOf(y - grid.minY, grid.rows) * grid.columns + cellOf(x - grid.minX, grid.columns);
  if (cell !== grid.lastCell) {
    grid.lastCell = cell;
    grid.lastList = listIn(grid, cell);
  }
  return grid.lastList;
}

/** Whether a disc here overlaps any capsule. Its radius must be within the grid's margin. */
export function touchesAny(grid: Grid<Capsule>, { x, y }: Vec, radius: number): boolean {
  return near(grid, x, y).some((capsule) => distanceTo(capsule, x, y) < capsule.radius + radius);
}

/** The list of each cell that has more capsules than this, row by row. */
export function occupiedCells<T>(grid: Grid<T>, moreThan = 0): (readonly T[])[] {
  const { starts } = grid;
  const lists: (readonly T[])[] = [];
  for (let cell = 0; cell < starts.length - 1; cell++)
    if ((starts[cell + 1] as number) - (starts[cell] as number) > moreThan) lists.push(listIn(grid, cell));
  return lists;
}
