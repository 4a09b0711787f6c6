import type { Hole } from "@oneball/shared/course/format";
import { layoutOf } from "@oneball/shared/course/layout";
import type { Box, Segment } from "@oneball/shared/geometry/shapes";
import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import type { DataTexture } from "three";
import { pedestalLines } from "../footprint.ts";
import { smoothTexture, swell } from "../paint/noise.ts";

/** Centimetres of map round the outline: the lawn, the beach and the shallows. */
const SURROUND = 125;
export const WIDEST_BEACH = 17;
/** The map stores distances to the cliff from this far inland to three times as far out at sea. */
export const INLAND = 24;

/** The island round a hole, sampled on a grid whose size does not depend on the number of walls. */
export interface Coast {
  box: Box;
  columns: number;
  rows: number;
  cell: number;
  /** For each node, centimetres to the nearest rail, and out to sea from the cliff: below zero on the lawn. */
  clearance: Float32Array;
  offshore: Float32Array;
  /** And to the nearest open edge. */
  toBrink: Float32Array;
  /** From the hole's name, so that each has an island of its own. */
  seed: number;
}

type Lattice = Pick<Coast, "box" | "columns" | "rows" | "cell">;

/** Marks the nodes that the lines pass, then hands each node its neighbours' nearest points, down and back up. */
function distancesTo(lines: Segment[], { box, columns, rows, cell }: Lattice): Float32Array {
  const nodes = columns * rows;
  const squared = new Float32Array(nodes).fill(1e9);
  const nearX = new Float32Array(nodes).fill(1e6);
  const nearY = new Float32Array(nodes);

  function offer(column: number, row: number, x: number, y: number): void {
    const node = row * columns + column;
    const gap = (x - column) * (x - column) + (y - row) * (y - row);
    if (!(gap < (squared[node] as number))) return;
    squared[node] = gap;
    nearX[node] = x;
    nearY[node] = y;
  }

  for (const { ax, ay, bx, by } of lines) {
    const steps = Math.ceil(length(bx - ax, by - ay) / cell) + 1;
    for (let step = 0; step <= steps; step++) {
      const x = clamp((ax + ((bx - ax) * step) / steps - box.minX) / cell, 0, columns - 1);
      const y = clamp((ay + ((by - ay) * step) / steps - box.minY) / cell, 0, rows - 1);
      offer(Math.round(x), Math.round(y), x, y);
    }
  }
  for (const way of lines.length ? [1, -1] : []) {
    const neighbours = [way, way * columns, way * columns - 1, way * columns + 1];
    for (let node = way > 0 ? 0 : nodes - 1; node >= 0 && node < nodes; node += way) {
      for (const back of neighbours) {
        if (node - back < 0 || node - back >= nodes) continue;
        offer(
          node % columns,
          (node / columns) | 0,
          nearX[node - back] as number,
          nearY[node - back] as number,
        );
      }
    }
  }
  return squared.map((gap) => Math.sqrt(gap) * cell);
}

export function nodeAt({ box, columns, cell }: Lattice, node: number): Vec {
  return { x: box.minX + (node % columns) * cell, y: box.minY + Math.floor(node / columns) * cell };
}

/** The lawn follows the rails, and gives way to the sea beneath an open edge. */
export function surveyCoast(hole: Hole, fine: boolean): Coast {
  const { bounds, solids, brinks } = layoutOf(hole);
  const [wide, long] = [bounds.maxX - bounds.minX + 2 * SURROUND, bounds.maxY - bounds.minY + 2 * SURROUND];
  const cell = Math.ceil(Math.max(4, Math.sqrt(wide * long) / 150) * (fine ? 1 : 1.75));
  const [columns, rows] = [Math.ceil(wide / cell) + 2, Math.ceil(long / cell) + 2];
  const minX = Math.floor((bounds.minX - SURROUND) / cell) * cell;
  const minY = Math.floor((bounds.minY - SURROUND) / cell) * cell;
  const box = { minX, minY, maxX: minX + (columns - 1) * cell, maxY: minY + (rows - 1) * cell };
  const lattice = { box, columns, rows, cell };
  const seed = 16 * [...hole.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const clearance = distancesTo([...solids, ...pedestalLines(hole)], lattice);
  const toBrink = distancesTo(brinks, lattice);
  const offshore = clearance.map((gap, node) => {
    const { x, y } = nodeAt(lattice, node);
    const lawn = 11 + 34 * swell(x / 62, y / 62, seed) + 7 * swell(x / 21, y / 21, seed + 1);
    const toDrop = toBrink[node] as number;
    return Math.max(gap - lawn, Math.min(36 - toDrop, 1.2 * (gap - toDrop) + 6));
  });
  return { ...lattice, clearance, offshore, toBrink, seed };
}

/** A field's value between its nodes. */
export function sample(
  { box, columns, rows, cell }: Lattice,
  field: Float32Array,
  x: number,
  y: number,
): number {
  const column = clamp((x - box.minX) / cell, 0, columns - 1.001);
  const row = clamp((y - box.minY) / cell, 0, rows - 1.001);
  const node = Math.floor(row) * columns + Math.floor(column);
  const across = column - Math.floor(column);
  const down = row - Math.floor(row);
  const along = (first: number): number =>
    (field[first] as number) * (1 - across) + (field[first + 1] as number) * across;
  return along(node) * (1 - down) + along(node + columns) * down;
}

/** The width of the beach, as a share of the widest. */
export function beachAt({ seed }: Coast, x: number, y: number): number {
  return swell(x / 48, y / 48, seed + 2);
}

/** Red is the distance offshore, green the lamplight, and blue the width of the beach. */
export function coastTexture(coast: Coast, lamps: Vec[]): DataTexture {
  const bytes = new Uint8ClampedArray(coast.offshore.length * 4);
  coast.offshore.forEach((offshore, node) => {
    const { x, y } = nodeAt(coast, node);
    let lamplight = 0;
    for (const lamp of lamps) {
      const smoothing = 1 + ((x - lamp.x) * (x - lamp.x) + (y - lamp.y) * (y - lamp.y)) / 1000;
      lamplight += 1 / (smoothing * smoothing);
    }
    bytes[node * 4] = (255 * (offshore + INLAND)) / (4 * INLAND);
    bytes[node * 4 + 1] = 255 * lamplight;
    bytes[node * 4 + 2] = 255 * beachAt(coast, x, y);
  });
  return smoothTexture(bytes, coast.columns, coast.rows);
}
