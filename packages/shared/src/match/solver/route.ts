// The way to the cup from everywhere on a hole: Dijkstra's search over square cells, outwards from the cup.
import type { Hole, SurfaceKind } from "../../course/format.ts";
import { near } from "../../course/grid.ts";
import { surfaceAt } from "../../course/ground.ts";
import { type Layout, layoutOf } from "../../course/layout.ts";
import { crosses, distanceTo, type Segment, segment, toVec } from "../../course/shapes.ts";
import { BALL_RADIUS } from "../../motion/ball.ts";
import { clamp, distance, type Vec } from "../../motion/exact.ts";
import { pucksFor } from "./posts.ts";
import type { Thought } from "./thought.ts";

/** Centimetres. A ball is never so near a wall that the centre of its cell is on the other side. */
const CELL = 5;
/** How many centimetres of green a centimetre counts for. */
const GOING: Record<SurfaceKind, number> = { green: 1, sand: 3, ice: 0.6, water: 200 };
/** For passing through a cell where the ball does not fit. */
const SQUEEZE = 40;
/** For a gate that the team cannot open, and for a place with no way to the cup. */
const BARRED = 2000;
/** Tests of one segment that take as long as a step of thought. */
const TESTS_IN_A_STEP = 200;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

interface Waypoint extends Vec {
  left: number;
  next?: Waypoint;
  /** The gates still to pass, the nearest first. */
  gates: readonly number[];
}

export interface Route {
  hole: Hole;
  waypoints: Map<number, Waypoint>;
}

function cellAt({ x, y }: Vec): number {
  return Math.round(y / CELL) * 1024 + Math.round(x / CELL);
}

function centreOf({ x, y }: Vec): Vec {
  return { x: Math.round(x / CELL) * CELL, y: Math.round(y / CELL) * CELL };
}

/** What it costs to roll on through here, for each centimetre and once. */
function tollAt(layout: Layout, { x, y }: Vec): { going: number; squeeze: number } {
  const tight = near(layout.solidGrid, x, y).some(
    (solid) => distanceTo(solid, x, y) < solid.radius + BALL_RADIUS,
  );
  const exposed = near(layout.brinkGrid, x, y).some((brink) => distanceTo(brink, x, y) < CELL);
  return { going: GOING[surfaceAt(layout, x, y)] + (exposed ? 2 : 0), squeeze: tight ? SQUEEZE : 0 };
}

function isWalled({ solidGrid, brinkGrid }: Layout, path: Segment): boolean {
  const [x, y] = [(path.ax + path.bx) / 2, (path.ay + path.by) / 2];
  const blocks = (line: Segment): boolean => crosses(path, line);
  return near(solidGrid, x, y).some(blocks) || near(brinkGrid, x, y).some(blocks);
}

/** For a team with this many pucks to put on plates. Past `squareMetres`, the straight line has to do. */
export function* findRoute(hole: Hole, pucks: number, squareMetres = Infinity): Thought<Route> {
  const mostCells = squareMetres * (100 / CELL) * (100 / CELL);
  const layout = layoutOf(hole);
  const { minX, minY, maxX, maxY } = layout.bounds;
  const waypoints = new Map<number, Waypoint>();
  /** By whole centimetres left. */
  const waiting: Waypoint[][] = [];

  function offer(at: Vec, left: number, next?: Waypoint, gates = next?.gates ?? []): void {
    const waypoint = { x: at.x, y: at.y, left: Math.round(left), next, gates };
    if (waypoint.left >= (waypoints.get(cellAt(at))?.left ?? Infinity)) return;
    waypoints.set(cellAt(at), waypoint);
    waiting[waypoint.left] ??= [];
    waiting[waypoint.left]?.push(waypoint);
  }

  function spread(here: Waypoint): void {
    const { going, squeeze } = tollAt(layout, here);
    for (const { x, y } of NEIGHBOURS) {
      const from = { x: here.x + x * CELL, y: here.y + y * CELL };
      if (from.x < minX || from.x > maxX || from.y < minY || from.y > maxY) continue;
      const left = here.left + squeeze + distance(from, here) * going;
      const path = segment(from, here);
      if (left >= (waypoints.get(cellAt(from))?.left ?? Infinity) || isWalled(layout, path)) continue;
      const gate = layout.gates.findIndex((line) => crosses(path, line));
      if (gate < 0 || gate === here.gates[0]) offer(from, left, here);
      else offer(from, left + (pucksFor(hole, gate) > pucks ? BARRED : 0), here, [gate, ...here.gates]);
    }
    for (const { from, to } of hole.tunnels) {
      if (cellAt(toVec(to)) === cellAt(here)) offer(centreOf(toVec(from)), here.left + CELL, here);
    }
  }

  const edges = layout.surfaces.reduce((sum, { points }) => sum + points.length, 0);
  const testsAnywhere = 8 * hole.gates.length + hole.tunnels.length + edges / 2;
  offer(centreOf(toVec(hole.cup)), 0);
  for (let left = 0; left < waiting.length && waypoints.size < mostCells; left++) {
    for (const here of waiting[left] ?? []) {
      if (waypoints.get(cellAt(here)) !== here) continue;
      spread(here);
      yield 4 +
        Math.floor((testsAnywhere + 9 * near(layout.solidGrid, here.x, here.y).length) / TESTS_IN_A_STEP);
    }
    if (left % 1000 === 0) yield 10;
  }
  return { hole, waypoints };
}

/** Centimetres of green between here and the cup, or their worth in other ground. */
export function leftFrom({ hole, waypoints }: Route, at: Vec): number {
  const left = waypoints.get(cellAt(at))?.left;
  const straight = distance(at, toVec(hole.cup));
  if (left === undefined) return 10 * BARRED + straight;
  return clamp(straight, left - 1.5 * CELL, left + CELL);
}

/** The place about this many centimetres further along the route, short of any tunnel. */
export function furtherOn({ hole, waypoints }: Route, at: Vec, centimetres: number): Vec {
  let here = waypoints.get(cellAt(at));
  for (let gone = 0; here?.next && gone < centimetres; gone += CELL) {
    if (distance(here, here.next) > 2 * CELL) break;
    here = here.next;
  }
  return here?.next ? here : toVec(hole.cup);
}

export function gatesAhead({ waypoints }: Route, at: Vec): readonly number[] {
  return waypoints.get(cellAt(at))?.gates ?? [];
}
