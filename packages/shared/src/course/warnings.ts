import { buildGrid, occupiedCells } from "../geometry/grid.ts";
import { boxOf, crosses, flatten, inBox, segmentsOf, toVec } from "../geometry/shapes.ts";
import { BALL_RADIUS } from "../motion/ball.ts";
import { clamp, distance, length, type Vec } from "../motion/exact.ts";
import { whyNotAt } from "./errors.ts";
import type { Corner, Hole, Point } from "./format.ts";
import { type Layout, layoutOf, onCourse, TUNNEL_RADIUS } from "./layout.ts";
import type { Problem } from "./problems.ts";

/** Near the first place where the outline meets itself. */
function selfCrossing({ outline, bounds }: Layout): Vec | undefined {
  const edges = segmentsOf(outline, true)
    .filter(({ ax, ay, bx, by }) => ax !== bx || ay !== by)
    .map((edge, index) => ({ ...edge, radius: 0, index }));

  for (const cell of occupiedCells(buildGrid(bounds, edges, BALL_RADIUS))) {
    for (const a of cell) {
      // Neighbours share a corner, and the last edge is the first one's neighbour.
      const apart = (index: number): boolean => index > a.index + 1 && index - a.index < edges.length - 1;
      const b = cell.find((other) => apart(other.index) && crosses(a, other));
      if (!b) continue;
      const [ex, ey, fx, fy] = [a.bx - a.ax, a.by - a.ay, b.bx - b.ax, b.by - b.ay];
      const share = ((b.ax - a.ax) * fy - (b.ay - a.ay) * fx) / (ex * fy - ey * fx);
      // Rounding can make two pieces of one straight line seem to cross.
      if (share >= 0 && share <= 1) return { x: a.ax + ex * share, y: a.ay + ey * share };
    }
  }
  return undefined;
}

/** From the nearest spot that a puck can be led to. */
function beyondPucks({ cursorBounds: { minX, minY, maxX, maxY } }: Layout, [x, y]: Point): number {
  return length(x - clamp(x, minX, maxX), y - clamp(y, minY, maxY));
}

/** In centimetres. A part that is smaller can hardly be seen or picked up. */
const LEAST_SIZE = 1;

function hasLength(points: Vec[]): boolean {
  return points.some((point) => distance(point, points[0] as Vec) >= LEAST_SIZE);
}

/** Whether the points lie off one line. A signed area would be zero for a figure of eight too. */
function hasArea([first, ...rest]: Vec[]): boolean {
  const { x, y } = first as Vec;
  const doubled = segmentsOf(rest, false).reduce(
    (sum, { ax, ay, bx, by }) => sum + Math.abs((ax - x) * (by - y) - (ay - y) * (bx - x)),
    0,
  );
  return doubled >= 2 * LEAST_SIZE * LEAST_SIZE;
}

/** The format gives every other part a least size. */
function partsOfNoSize({ gates, walls, surfaces, slopes }: Hole): Problem[] {
  const found: Problem[] = [];
  function add(cause: Problem["cause"], has: boolean, at: Corner, ...path: Problem["path"]): void {
    if (!has) found.push({ cause, path, at: toVec(at) });
  }

  for (const [index, { from, to }] of gates.entries())
    add("noLength", hasLength([from, to].map(toVec)), from, "gates", index);
  for (const [index, { points }] of walls.entries())
    add("noLength", hasLength(points.map(toVec)), points[0] as Corner, "walls", index);
  for (const [index, { shape }] of surfaces.entries())
    add("noArea", hasArea(flatten(shape, true)), shape[0] as Corner, "surfaces", index);
  for (const [index, slope] of slopes.entries()) {
    const [at, height] = slope.kind === "ramp" ? [slope.from, slope.rise] : [slope.at, slope.height];
    if (slope.kind === "ramp") add("noLength", hasLength([at, slope.to].map(toVec)), at, "slopes", index);
    add("noHeight", height !== 0, at, "slopes", index);
  }
  return found;
}

function isInMouth(exit: Point, mouth: Point): boolean {
  return distance(toVec(mouth), toVec(exit)) < TUNNEL_RADIUS;
}

/** What is playable but looks like a slip. The hole must be within the limits. */
export function warningsOf(hole: Hole): Problem[] {
  const layout = layoutOf(hole);
  const crossing = selfCrossing(layout);
  const oddities: Problem[] = crossing ? [{ cause: "outlineCrosses", path: ["outline"], at: crossing }] : [];
  function add(cause: Problem["cause"], applies: boolean, at: Point, ...path: Problem["path"]): void {
    if (applies) oddities.push({ cause, path, at: toVec(at) });
  }

  for (const list of ["bumpers", "boosts"] as const) {
    for (const [index, { at }] of hole[list].entries())
      add("unreachable", !onCourse(layout, ...at), at, list, index);
  }
  for (const [index, { from, to }] of hole.tunnels.entries()) {
    add("unreachable", whyNotAt(layout, from) === "offGreen", from, "tunnels", index, "from");
    // Two tunnels that are joined at both ends make one that works both ways.
    const loops = hole.tunnels.some(
      (other, at) => isInMouth(to, other.from) && (at === index || !isInMouth(other.to, from)),
    );
    add("tunnelLoop", loops, to, "tunnels", index, "to");
  }
  const used = new Set(hole.gates.flatMap((gate) => gate.plates));
  for (const [index, { id, at, radius }] of hole.plates.entries()) {
    add("idlePlate", !used.has(id), at, "plates", index);
    add("farPlate", beyondPucks(layout, at) > radius, at, "plates", index);
  }
  if (hole.cube) {
    const { at, zone } = hole.cube;
    add("cubeOutsideZone", !inBox(boxOf(zone.map(toVec)), ...at), at, "cube", "at");
  }
  return [...oddities, ...partsOfNoSize(hole)];
}
