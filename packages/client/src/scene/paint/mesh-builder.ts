import { distance, type Vec } from "@oneball/shared/motion/exact";
import {
  BufferAttribute,
  InstancedBufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
} from "three";
import type { Colour } from "../colours.ts";

/** A point of a cross-section: how far out and up, its colour, and how much it glows, from 0 to 1. */
export type Rim = [out: number, up: number, colour: Colour, glow?: number];

/** Where a cross-section stands, which way is out, and the height that its `up` counts from. */
export interface Station extends Vec {
  outX: number;
  outY: number;
  floor: number;
}

/** Position, normal, colour, glow, and the height of the ground beneath, which shadows fall on. */
const STRIDE = 9;
const UP = [0, 1, 0];

/** Gathers many shapes into one geometry, and so one draw call. */
export interface MeshBuilder {
  /** Returns its index. It faces up, unless it is given a normal. */
  point(x: number, height: number, y: number, colour?: Colour, normal?: number[]): number;
  triangle(a: number, b: number, c: number): void;
  /** A flat, convex top, with its corners clockwise. */
  polygon(corners: Vec[], height: number, colour?: Colour): void;
  /** A sheet of so many points across and down. `addPoint` makes each with `point`. */
  grid(columns: number, rows: number, addPoint: (column: number, row: number) => number): void;
  /** Drags a cross-section through the stations. No part goes below `bottom`. Repeat a rim for a sharp edge. */
  sweep(section: Rim[], stations: Station[], bottom?: number): void;
  /** Spins a cross-section, listed from the bottom up, about an upright axis: by default, at the origin. */
  lathe(section: Rim[], sides: number, at?: Vec, floor?: number, bottom?: number): void;
  /** It has one instance, until its user asks for more. */
  build(): InstancedBufferGeometry;
  /** Starts again in the same memory, which spoils the last geometry. A huge hole takes tens of megabytes. */
  empty(): MeshBuilder;
}

export function createMeshBuilder(): MeshBuilder {
  let floats = new Float32Array(256 * STRIDE);
  let indices = new Uint32Array(256 * 6);
  let [points, corners] = [0, 0];

  function makeRoom(more: number): void {
    if ((points + more) * STRIDE <= floats.length) return;
    const [oldFloats, oldIndices] = [floats, indices];
    floats = new Float32Array((points + more) * 2 * STRIDE);
    indices = new Uint32Array((points + more) * 2 * 6);
    floats.set(oldFloats);
    indices.set(oldIndices);
  }

  function triangle(a: number, b: number, c: number): void {
    indices[corners++] = a;
    indices[corners++] = b;
    indices[corners++] = c;
  }

  /** Fills the cell that a point closes, in rows of this many. */
  function join(point: number, columns: number): void {
    triangle(point, point - columns, point - columns - 1);
    triangle(point, point - columns - 1, point - 1);
  }

  function sweep(section: Rim[], stations: Station[], bottom = -Infinity): void {
    makeRoom(section.length * stations.length);
    for (let row = 0; row < section.length; row++) {
      const rim = section[row] as Rim;
      // Reading past an end would put this loop on the engine's slow path.
      const below = section[Math.max(row - 1, 0)] as Rim;
      const above = section[Math.min(row + 1, section.length - 1)] as Rim;
      const outwards = above[1] - below[1];
      const upwards = below[0] - above[0];
      const size = Math.sqrt(outwards * outwards + upwards * upwards) || 1;
      // In this loop, destructuring and division each take a good part of the time.
      const out = rim[0];
      const up = rim[1];
      const colour = rim[2];
      const glow = rim.length > 3 ? (rim[3] ?? 0) : 0;
      const level = outwards / size;
      const steep = upwards / size;
      const joined = below[0] !== out || below[1] !== up;
      for (let column = 0; column < stations.length; column++) {
        const { x, y, outX, outY, floor } = stations[column] as Station;
        const at = points * STRIDE;
        floats[at] = x + outX * out;
        floats[at + 1] = Math.max(bottom, floor + up);
        floats[at + 2] = y + outY * out;
        floats[at + 3] = outX * level;
        floats[at + 4] = steep;
        floats[at + 5] = outY * level;
        floats[at + 6] = colour;
        floats[at + 7] = glow;
        floats[at + 8] = floor;
        if (joined && column > 0) join(points, stations.length);
        points++;
      }
    }
  }

  const builder: MeshBuilder = {
    triangle,
    sweep,
    point(x, height, y, colour = 0, normal = UP) {
      makeRoom(1);
      const at = points * STRIDE;
      floats[at] = x;
      floats[at + 1] = floats[at + 8] = height;
      floats[at + 2] = y;
      for (let axis = 0; axis < 3; axis++) floats[at + 3 + axis] = normal[axis] as number;
      floats[at + 6] = colour;
      floats[at + 7] = 0;
      return points++;
    },
    polygon(outline, height, colour) {
      const [first = 0] = outline.map(({ x, y }) => builder.point(x, height, y, colour));
      for (let corner = 2; corner < outline.length; corner++)
        triangle(first, first + corner, first + corner - 1);
    },
    grid(columns, rows, addPoint) {
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const node = addPoint(column, row);
          if (row > 0 && column > 0) join(node, columns);
        }
      }
    },
    lathe(section, sides, { x, y } = { x: 0, y: 0 }, floor = 0, bottom = -Infinity) {
      const stations: Station[] = [];
      for (let side = 0; side <= sides; side++) {
        const angle = (2 * Math.PI * (side + 0.5)) / sides;
        stations.push({ x, y, outX: Math.cos(angle), outY: Math.sin(angle), floor });
      }
      sweep(section, stations, bottom);
    },
    build() {
      const buffer = new InterleavedBuffer(floats.subarray(0, points * STRIDE), STRIDE);
      return Object.assign(new InstancedBufferGeometry(), { instanceCount: 1 })
        .setIndex(new BufferAttribute(indices.subarray(0, corners), 1))
        .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0))
        .setAttribute("normal", new InterleavedBufferAttribute(buffer, 3, 3))
        .setAttribute("finish", new InterleavedBufferAttribute(buffer, 3, 6));
    },
    empty() {
      [points, corners] = [0, 0];
      return builder;
    },
  };
  return builder;
}

/** The cross-section of a ball whose centre is `up` above the floor, in one colour or shaded from the bottom up. */
export function globe(
  radius: number,
  up: number,
  paint: Colour | ((share: number) => Colour),
  rows = 6,
  glow = 0,
): Rim[] {
  return Array.from({ length: rows + 1 }, (_, row): Rim => {
    const angle = (Math.PI * row) / rows;
    const colour = typeof paint === "function" ? paint(row / rows) : paint;
    return [radius * Math.sin(angle), up - radius * Math.cos(angle), colour, glow];
  });
}

/** The rims of a side, listed from the bottom up, that show from straight above, and the lowest for its shadow. */
export function fromAbove(side: Rim[]): Rim[] {
  return side.filter(
    ([out], index) => index === 0 || side.slice(index + 1).every(([higher]) => higher < out),
  );
}

/** The two ends of a straight sweep, with `out` to its left. */
export function stationsBetween(from: Vec, to: Vec, floor: number): [Station, Station] {
  const span = distance(from, to) || 1;
  const [outX, outY] = [(to.y - from.y) / span, (from.x - to.x) / span];
  return [
    { x: from.x, y: from.y, outX, outY, floor },
    { x: to.x, y: to.y, outX, outY, floor },
  ];
}

/** For a piece that is stretched to its length: a sweep that is 1 long, along x. */
export const UNIT_SWEEP = stationsBetween({ x: -0.5, y: 0 }, { x: 0.5, y: 0 }, 0);
