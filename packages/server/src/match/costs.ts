// The most memory that a course can take in play, worked out without laying it out. The sizes are V8's on a
// 64-bit machine, on the heap and off it together. tests/hosting/memory.test.ts measures them.

import type { Course, Hole } from "@oneball/shared/course/format";
import { GRID_CELL } from "@oneball/shared/geometry/grid";
import { type Box, boxOf, type Corner, flattenEdge, grown, toVec } from "@oneball/shared/geometry/shapes";
import { clamp } from "@oneball/shared/motion/exact";
import { COURSE_LIMITS } from "@oneball/shared/obstacles/limits";
import { costOfObstacles, countOf, OBSTACLE_STATES } from "@oneball/shared/obstacles/table";
import { RECORDING_SEGMENT_BYTES } from "@oneball/shared/replay/recorder";
import { routeExtent } from "@oneball/shared/solver/route";
import { ROUTE_CELLS, routesOn } from "@oneball/shared/solver/route-cache";

/**
 * A full room with its state and its bots' plans, which measures 140 kB, and the one recorded segment of each of two
 * holes that is never dropped.
 */
const ROOM_BYTES = 160_000 + 2 * RECORDING_SEGMENT_BYTES;
/** In a room: an orbiter, plate, gate or machine in the state, the world and the bots' copies; and a row of the card. */
const MOVING_PART_BYTES = 2500;
const SCORE_BYTES = 1000;

/** The library keeps a gzipped copy for downloads. It is largest for numbers with every digit in use. */
const GZIPPED_SHARE = 0.25;

/** In a layout: what every one has; a point of a line; and a segment with its share of the BVH. */
const LAYOUT_BYTES = 8000;
const POINT_BYTES = 90;
const SEGMENT_BYTES = 330;
/** Of that, what an open edge does without: it is in no BVH. */
const BVH_BYTES = 130;
/** The objects round a closed wall. */
const BLOCK_BYTES = 400;
/** A segment is listed in two grids, each time in about this many cells, and in more for its length. */
const SEGMENT_ENTRIES = 9;
const ENTRIES_PER_CENTIMETRE = 4.5 / GRID_CELL;
/** In a route: what every one has, and a cell's share of the queue while the search is on. */
const ROUTE_BYTES = 6000;
const QUEUED_CELL_BYTES = 8;
/** In a route: the 600 flights that it tries at most. */
const FLIGHTS_BYTES = 600 * 200;

export interface CourseCost {
  /** The course itself, which its rooms share. */
  parsed: number;
  /** The layout and the routes of each hole, the largest first. The rooms on a hole share them. */
  holes: number[];
  /** What each room has to itself, on whichever hole. */
  room: number;
}

/** Of what `JSON.parse` makes. */
function parsedBytes(value: unknown): number {
  if (typeof value === "string") return 24 + 2 * value.length;
  if (typeof value === "number") return 16;
  if (typeof value !== "object" || value === null) return 0;
  // An array's numbers need no box of their own.
  const inArray = (item: unknown): number => (typeof item === "number" ? 0 : parsedBytes(item));
  return Array.isArray(value)
    ? value.reduce((sum, item) => sum + 8 + inArray(item), 48)
    : Object.values(value).reduce((sum, field) => sum + 8 + parsedBytes(field), 32);
}

/** How many segments an edge becomes, by its bulge. Flattening a whole course would make other rooms late. */
const BULGE_STEPS = 200;
const PIECES = Array.from(
  { length: 2 * BULGE_STEPS + 1 },
  (_, steps) => flattenEdge({ x: 0, y: 0 }, { x: 1, y: 0 }, steps / BULGE_STEPS).length,
);

interface Extent {
  segments: number;
  centimetres: number;
  /** How far any arc swings from its chord. */
  swing: number;
}

/** Each figure is the true one or more. */
function extentOf(lines: { points: Corner[]; closed: boolean }[]): Extent {
  const extent = { segments: 0, centimetres: 0, swing: 0 };
  for (const { points, closed } of lines) {
    for (let index = 0; index < points.length - (closed ? 0 : 1); index++) {
      const [from, to] = [points[index] as Corner, points[(index + 1) % points.length] as Corner];
      const bulge = Math.abs(from[2] ?? 0);
      const chord = Math.hypot(to[0] - from[0], to[1] - from[1]);
      extent.segments += PIECES[Math.ceil(bulge * BULGE_STEPS)] as number;
      extent.centimetres += chord * (1 + bulge * bulge);
      extent.swing = Math.max(extent.swing, (chord * bulge) / 2);
    }
  }
  return extent;
}

function boundsOf({ outline }: Hole, swing: number): Box {
  const { minX, minY, maxX, maxY } = grown(boxOf(outline.map(toVec)), swing);
  const inReach = (at: number): number => clamp(at, -COURSE_LIMITS.reach, COURSE_LIMITS.reach);
  return { minX: inReach(minX), minY: inReach(minY), maxX: inReach(maxX), maxY: inReach(maxY) };
}

function routeBytes(hole: Hole, bounds: Box): number {
  const { columns, rows } = routeExtent(hole, bounds);
  const cells = columns * rows;
  const arrays = cells * (routesOn(hole) > 1 ? 9 : 5);
  return ROUTE_BYTES + arrays + Math.min(cells, ROUTE_CELLS) * QUEUED_CELL_BYTES;
}

/** Edges that cross cut each other into more pieces of cliff. Each has an index, and some a flight in each route. */
function levelBytes(hole: Hole, gridCells: number): number {
  const shapes = [...hole.terraces, ...hole.gaps].map(({ shape }) => ({ points: shape, closed: true }));
  const { segments, centimetres } = extentOf(shapes);
  const edges = segments + 4 * hole.jumps.length;
  if (edges === 0) return 0;
  const cliffs = Math.min(COURSE_LIMITS.cliffs, edges * edges);
  const entries = cliffs * SEGMENT_ENTRIES + centimetres * ENTRIES_PER_CENTIMETRE;
  return (
    edges * POINT_BYTES +
    cliffs * SEGMENT_BYTES +
    routesOn(hole) * FLIGHTS_BYTES +
    gridCells * Uint32Array.BYTES_PER_ELEMENT +
    entries * Uint16Array.BYTES_PER_ELEMENT
  );
}

/** Its layout, and every route that bots can ask for on it. */
export function holeBytes(hole: Hole): number {
  const rim = extentOf([{ points: hole.outline, closed: true }]);
  const walls = extentOf(hole.walls);
  const blocks = extentOf(hole.walls.filter(({ closed }) => closed));
  const surfaces = extentOf(hole.surfaces.map(({ shape }) => ({ points: shape, closed: true })));
  const bounds = boundsOf(hole, rim.swing);

  const segments = rim.segments + walls.segments;
  const openEdges = new Set(hole.openEdges);
  const gridCells =
    ((bounds.maxX - bounds.minX) / GRID_CELL + 1) * ((bounds.maxY - bounds.minY) / GRID_CELL + 1);
  const entries = segments * SEGMENT_ENTRIES + (rim.centimetres + walls.centimetres) * ENTRIES_PER_CENTIMETRE;
  const layout =
    LAYOUT_BYTES +
    segments * SEGMENT_BYTES -
    hole.outline.filter((_, index) => openEdges.has(index)).length * BVH_BYTES +
    (rim.segments + blocks.segments + surfaces.segments) * POINT_BYTES +
    hole.walls.filter(({ closed }) => closed).length * BLOCK_BYTES +
    costOfObstacles(hole, "bytes") +
    levelBytes(hole, gridCells) +
    (hole.openEdges.length > 0 ? 3 : 2) * gridCells * Uint32Array.BYTES_PER_ELEMENT +
    2 * entries * Uint16Array.BYTES_PER_ELEMENT;
  return Math.ceil(layout + routesOn(hole) * routeBytes(hole, bounds));
}

export function costOf(course: Course): CourseCost {
  const parts = course.holes.map((hole) =>
    OBSTACLE_STATES.reduce((sum, { field }) => sum + countOf(hole, field), 0),
  );
  return {
    parsed: Math.ceil(parsedBytes(course) * (1 + GZIPPED_SHARE)),
    holes: course.holes.map(holeBytes).sort((a, b) => b - a),
    room: ROOM_BYTES + Math.max(...parts) * MOVING_PART_BYTES + course.holes.length * SCORE_BYTES,
  };
}
