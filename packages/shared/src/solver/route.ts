// The way to the cup from everywhere on a hole: Dijkstra's search over square cells, outwards from the cups.

import type { Hole } from "../course/format.ts";
import { type Layout, layoutOf } from "../course/layout.ts";
import { near, touchesAny } from "../geometry/grid.ts";
import { levelAt, towersOver, VOID } from "../geometry/levels.ts";
import { type Box, boxOf, crosses, type Segment, segment, segmentsOf, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { clamp, distance, type Vec } from "../motion/exact.ts";
import { groundBridged } from "../obstacles/decks.ts";
import { cupsOf, nearestCup } from "../obstacles/extra-cups.ts";
import type { SurfaceKind } from "../obstacles/obstacle.ts";
import { surfaceAt } from "../obstacles/surfaces.ts";
import type { ObstacleState } from "../obstacles/table.ts";
import { type Flight, flightsOn } from "./flights.ts";
import { platePositionsFor } from "./plate-positions.ts";
import type { Task } from "./task.ts";

/** Centimetres. A ball is never so near a wall that the centre of its cell is on the other side. */
const ROUTE_CELL = 5;
/** How many centimetres of green a centimetre counts for. */
const SURFACE_COST: Record<SurfaceKind, number> = { green: 1, sand: 3, ice: 0.6, water: 200 };
/** For passing through a cell where the ball does not fit. */
const TIGHT_COST = 40;
/** For a gate that the team cannot open, and for a place with no way to the cup. */
const BLOCKED_COST = 2000;
/** For any flight, which is easier to miss than a roll, and for one that takes a push. */
const FLIGHT_COST = 10;
const PUSH_COST = 100;
/** Tests of one segment that take as long as a task's step. */
const TESTS_IN_A_STEP = 200;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
const UNREACHED = 0x7fff_ffff;
/** In `via`. The numbers below it are indexes into NEIGHBOURS, and those above it count off the tunnels. */
const AT_CUP = NEIGHBOURS.length;
/** In `via`, for a cell that the ball flies from. */
const BY_AIR = 255;
const OUTSIDE = -1;

/** A linked list of the gates still to pass, the nearest first. */
interface GatesAhead {
  gate: number;
  /** An index into the route's `gateLists`. */
  rest: number;
}

/** In cells. */
interface Extent {
  firstColumn: number;
  firstRow: number;
  columns: number;
  rows: number;
}

/** The typed arrays go by cell, row after row. */
export interface Route extends Extent {
  hole: Hole;
  /** The cost to go, in whole centimetres. */
  costs: Int32Array;
  /** How the search came to the cell, which is the way on from it. */
  via: Uint8Array;
  /** An index into `gateLists`. It is empty on a hole without gates. */
  gates: Uint32Array;
  /** For each cell that the way flies from, the cell where it comes down. */
  landings: Map<number, number>;
  /** The first stands for no gates at all. */
  gateLists: (GatesAhead | undefined)[];
}

/** The cells that a route has on a hole whose outline lies in these bounds. */
export function routeExtent(hole: Hole, bounds: Box): Extent {
  const { minX, minY, maxX, maxY } = boxOf([
    { x: bounds.minX, y: bounds.minY },
    { x: bounds.maxX, y: bounds.maxY },
    ...[...cupsOf(hole), ...hole.tunnels.map(({ from }) => from)].map(toVec),
  ]);
  const [firstColumn, firstRow] = [Math.round(minX / ROUTE_CELL), Math.round(minY / ROUTE_CELL)];
  return {
    firstColumn,
    firstRow,
    columns: Math.round(maxX / ROUTE_CELL) - firstColumn + 1,
    rows: Math.round(maxY / ROUTE_CELL) - firstRow + 1,
  };
}

/** A route that has reached nowhere yet. */
export function createRoute(hole: Hole): Route {
  const { bounds, gates } = layoutOf(hole);
  const extent = routeExtent(hole, bounds);
  const cells = extent.columns * extent.rows;
  return {
    hole,
    ...extent,
    costs: new Int32Array(cells).fill(UNREACHED),
    via: new Uint8Array(cells),
    gates: new Uint32Array(gates.length > 0 ? cells : 0),
    landings: new Map(),
    gateLists: [undefined],
  };
}

function cellAt({ firstColumn, firstRow, columns, rows }: Extent, { x, y }: Vec): number {
  const column = Math.round(x / ROUTE_CELL) - firstColumn;
  const row = Math.round(y / ROUTE_CELL) - firstRow;
  return column >= 0 && column < columns && row >= 0 && row < rows ? row * columns + column : OUTSIDE;
}

function centreOf({ firstColumn, firstRow, columns }: Extent, cell: number): Vec {
  return {
    x: (firstColumn + (cell % columns)) * ROUTE_CELL,
    y: (firstRow + Math.floor(cell / columns)) * ROUTE_CELL,
  };
}

/** The cell that a ball here counts as being in. Beside a cliff, the nearest centre may be on its other side. */
function cellUnder(route: Route, at: Vec): number {
  const cell = cellAt(route, at);
  const cliffs = near(layoutOf(route.hole).cliffGrid, at.x, at.y);
  if (cliffs.length === 0 || cell === OUTSIDE) return cell;
  const isCutOff = (centre: Vec): boolean => cliffs.some((cliff) => crosses(segment(at, centre), cliff));
  const own = centreOf(route, cell);
  if (!isCutOff(own)) return cell;
  const [nearest = own] = NEIGHBOURS.map(({ x, y }) => ({
    x: own.x + x * ROUTE_CELL,
    y: own.y + y * ROUTE_CELL,
  }))
    .filter((centre) => !isCutOff(centre))
    .sort((a, b) => distance(a, at) - distance(b, at));
  return cellAt(route, nearest);
}

function costIn({ costs }: Route, cell: number): number {
  return cell === OUTSIDE ? UNREACHED : (costs[cell] as number);
}

function gateListIn({ gates }: Route, cell: number): number {
  return gates.length === 0 || cell === OUTSIDE ? 0 : (gates[cell] as number);
}

/** The next cell on the way to the cup, if there is one. */
function cellAfter(route: Route, cell: number): number | undefined {
  const via = route.via[cell] as number;
  if (costIn(route, cell) === UNREACHED || via === AT_CUP) return undefined;
  if (via === BY_AIR) return route.landings.get(cell);
  const offset = NEIGHBOURS[via];
  if (offset) return cell - offset.y * route.columns - offset.x;
  const tunnel = route.hole.tunnels[via - AT_CUP - 1] as Hole["tunnels"][number];
  return cellAt(route, toVec(tunnel.to));
}

/** The cup that the route has come to in this cell or, if it has led nowhere, the nearest to `at`. */
function cupAtEnd(route: Route, cell: number, at: Vec): Vec {
  return toVec(nearestCup(route.hole, costIn(route, cell) === UNREACHED ? at : centreOf(route, cell)));
}

function leavesByTunnel(route: Route, cell: number, next: number): boolean {
  return (
    route.via[cell] !== BY_AIR && distance(centreOf(route, cell), centreOf(route, next)) > 2 * ROUTE_CELL
  );
}

/** What it costs to roll on through here, for each centimetre and once. */
function cellCost(layout: Layout, at: Vec): { perCentimetre: number; fixed: number } {
  const nearEdge = touchesAny(layout.brinkGrid, at, ROUTE_CELL);
  return {
    perCentimetre: SURFACE_COST[surfaceAt(groundBridged(layout), at.x, at.y)] + (nearEdge ? 2 : 0),
    fixed: touchesAny(layout.solidGrid, at, BALL_RADIUS) ? TIGHT_COST : 0,
  };
}

function isWalled({ solidGrid, brinkGrid }: Layout, path: Segment): boolean {
  const [x, y] = [(path.ax + path.bx) / 2, (path.ay + path.by) / 2];
  const blocks = (line: Segment): boolean => crosses(path, line);
  return near(solidGrid, x, y).some(blocks) || near(brinkGrid, x, y).some(blocks);
}

/** A cliff is a way down and not up, and no way starts in a gap. */
function isTooSteep({ levels, cliffGrid }: Layout, path: Segment): boolean {
  if (levels.length === 0) return false;
  const { ax, ay, bx, by } = path;
  const level = levelAt(levels, ax, ay);
  const cliffs = near(cliffGrid, (ax + bx) / 2, (ay + by) / 2);
  return level === VOID || cliffs.some((cliff) => crosses(path, cliff) && towersOver(cliff, ax, ay, level));
}

/**
 * Fills in a new route, for a team with this many pucks to put on plates. It can be read meanwhile: where
 * it has not reached yet, and past `mostCells`, the straight line has to do.
 */
export function* searchRoute(route: Route, pucks: number, mostCells = Infinity): Task {
  const { hole, gateLists } = route;
  const layout = layoutOf(hole);
  const { minX, minY, maxX, maxY } = layout.bounds;
  const exits = hole.tunnels.map(({ to }) => cellAt(route, toVec(to)));
  /** Cells, by their cost to go. */
  const buckets = new Map<number, number[]>();
  const knownLists = new Map<number, number>();
  let [reached, highest] = [0, 0];
  /** By the cell where they come down. */
  const flights = new Map<number, Flight[]>();
  for (const flight of yield* flightsOn(hole)) {
    const cell = cellUnder(route, flight.to);
    flights.set(cell, [...(flights.get(cell) ?? []), flight]);
  }

  function relax(cell: number, centimetres: number, via: number, gateList: number): void {
    const cost = Math.round(centimetres);
    if (cost >= costIn(route, cell)) return;
    if (costIn(route, cell) === UNREACHED) reached++;
    route.costs[cell] = cost;
    route.via[cell] = via;
    if (route.gates.length > 0) route.gates[cell] = gateList;
    highest = Math.max(highest, cost);
    if (!buckets.get(cost)?.push(cell)) buckets.set(cost, [cell]);
  }

  function listWith(gate: number, rest: number): number {
    const key = rest * layout.gates.length + gate;
    if (!knownLists.has(key)) knownLists.set(key, gateLists.push({ gate, rest }) - 1);
    return knownLists.get(key) as number;
  }

  function expand(cell: number, here: Vec, hereCost: number): void {
    const { perCentimetre, fixed } = cellCost(layout, here);
    const ahead = gateListIn(route, cell);
    for (let via = 0; via < NEIGHBOURS.length; via++) {
      const { x, y } = NEIGHBOURS[via] as Vec;
      const from = { x: here.x + x * ROUTE_CELL, y: here.y + y * ROUTE_CELL };
      if (from.x < minX || from.x > maxX || from.y < minY || from.y > maxY) continue;
      const neighbour = cell + y * route.columns + x;
      let cost = hereCost + fixed + distance(from, here) * perCentimetre;
      if (cost >= costIn(route, neighbour)) continue;
      const path = segment(from, here);
      if (isWalled(layout, path) || isTooSteep(layout, path)) continue;
      for (const toll of layout.rules.toll) cost += toll(path);
      for (const toll of layout.rules.tollLeft) cost += toll(path);
      const gate = layout.gates.findIndex((line) => crosses(path, line));
      const isNewGate = gate >= 0 && gate !== gateLists[ahead]?.gate;
      if (isNewGate && platePositionsFor(hole, [gate]).length > pucks) cost += BLOCKED_COST;
      relax(neighbour, cost, via, isNewGate ? listWith(gate, ahead) : ahead);
    }
    for (const { from, needsPush } of flights.get(cell) ?? []) {
      const start = cellUnder(route, from);
      const cost = Math.round(hereCost + distance(from, here) + FLIGHT_COST + (needsPush ? PUSH_COST : 0));
      if (start === OUTSIDE || cost >= costIn(route, start)) continue;
      relax(start, cost, BY_AIR, ahead);
      route.landings.set(start, cell);
    }
    for (const [index, { from }] of hole.tunnels.entries()) {
      if (exits[index] === cell)
        relax(cellAt(route, toVec(from)), hereCost + ROUTE_CELL, AT_CUP + 1 + index, ahead);
    }
  }

  const edges = layout.surfaces.reduce((sum, { points }) => sum + points.length, 0);
  const testsAnywhere = 8 * layout.barriers.length + hole.tunnels.length + edges / 2;
  for (const cup of cupsOf(hole)) relax(cellAt(route, toVec(cup)), 0, AT_CUP, 0);
  for (let cost = 0; cost <= highest && reached < mostCells; cost++) {
    for (const cell of buckets.get(cost) ?? []) {
      if (route.costs[cell] !== cost) continue;
      const here = centreOf(route, cell);
      expand(cell, here, cost);
      yield 4 +
        Math.floor((testsAnywhere + 9 * near(layout.solidGrid, here.x, here.y).length) / TESTS_IN_A_STEP);
    }
    buckets.delete(cost);
    if (cost % 1000 === 0) yield 10;
  }
}

/** The whole route, for a team with this many pucks to put on plates. */
export function* findRoute(hole: Hole, pucks: number): Task<Route> {
  const route = createRoute(hole);
  yield* searchRoute(route, pucks);
  return route;
}

/** Centimetres of green between here and the cup, or their worth in other ground. */
export function costToGo(route: Route, at: Vec): number {
  const cost = costIn(route, cellUnder(route, at));
  const straight = distance(at, toVec(nearestCup(route.hole, at)));
  if (cost === UNREACHED) return 10 * BLOCKED_COST + straight;
  return clamp(straight, cost - 1.5 * ROUTE_CELL, cost + ROUTE_CELL);
}

/** The centre of each cell from here to the cup. */
export function wayFrom(route: Route, at: Vec): Vec[] {
  const way: Vec[] = [];
  for (let cell: number | undefined = cellAt(route, at); cell !== undefined; cell = cellAfter(route, cell))
    way.push(centreOf(route, cell));
  return way;
}

/** The tolls on the way from here that play wears down: what is left of them in this world, or all of them. */
export function tollAhead(route: Route, at: Vec, world?: ObstacleState): number {
  const { tollLeft } = layoutOf(route.hole).rules;
  if (tollLeft.length === 0) return 0;
  let sum = 0;
  for (const path of segmentsOf(wayFrom(route, at), false)) {
    const isRolled = Math.abs(path.bx - path.ax) + Math.abs(path.by - path.ay) <= 2 * ROUTE_CELL;
    if (isRolled) for (const toll of tollLeft) sum += toll(path, world);
  }
  return sum;
}

/** As `costToGo`, less what has been worn down in this world. */
export function costToGoIn(world: ObstacleState, route: Route, at: Vec): number {
  return costToGo(route, at) - (tollAhead(route, at) - tollAhead(route, at, world));
}

/** Centimetres between here and the cup along the route, whatever the ground. A tunnel has no length. */
export function lengthFrom(route: Route, at: Vec): number {
  /** Cells are passed over a few at a time, since steps along a grid overstate a slant by up to 8%. */
  const STRIDE = 4;
  let [from, length] = [at, 0];
  let cell = cellUnder(route, at);
  for (let count = 1; ; count++) {
    const next = cellAfter(route, cell);
    if (next === undefined) return length + distance(from, cupAtEnd(route, cell, from));
    const [here, there] = [centreOf(route, cell), centreOf(route, next)];
    const isTunnel = leavesByTunnel(route, cell, next);
    if (isTunnel || (count % STRIDE === 0 && costIn(route, next) > STRIDE * ROUTE_CELL)) {
      length += distance(from, isTunnel ? here : there);
      from = there;
    }
    cell = next;
  }
}

/** The place about this many centimetres further along the route, short of any tunnel or at the end of any flight. */
export function furtherOn(route: Route, at: Vec, centimetres: number): Vec {
  let cell = cellUnder(route, at);
  let next = cellAfter(route, cell);
  for (let gone = 0; next !== undefined && gone < centimetres; gone += ROUTE_CELL) {
    if (leavesByTunnel(route, cell, next)) break;
    if (route.via[cell] === BY_AIR) return centreOf(route, next);
    cell = next;
    next = cellAfter(route, cell);
  }
  return next === undefined ? cupAtEnd(route, cell, at) : centreOf(route, cell);
}

/** The gates still to pass from here, the nearest first. */
export function gatesAhead(route: Route, at: Vec): readonly number[] {
  const gates: number[] = [];
  const { gateLists } = route;
  for (let list = gateLists[gateListIn(route, cellUnder(route, at))]; list; list = gateLists[list.rest])
    gates.push(list.gate);
  return gates;
}
