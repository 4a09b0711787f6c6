import { type BvhNode, buildBvh } from "../geometry/bvh.ts";
import { buildGrid, type Grid } from "../geometry/grid.ts";
import { type Box, boxOf, flatten, flattenEdges, inPolygon, segmentsOf } from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import type { Vec } from "../motion/exact.ts";
import type { Hole, SurfaceKind } from "./format.ts";

/** Half the thickness of rails, walls, gates and blades, in centimetres. */
export const WALL_RADIUS = 1.5;
export const CUP_RADIUS = 5.4;
/** A tunnel's mouth swallows a ball whose centre comes this close. */
export const TUNNEL_RADIUS = 5;
/** How far past the outline's box a cursor can lead its puck. */
const CURSOR_MARGIN = 100;

export interface Solid extends Capsule {
  kind: "wall" | "bumper";
}

export interface Gate extends Capsule {
  /** By their index in the hole. */
  plates: number[];
}

/** A hole with its arcs flattened and its walls indexed: what collisions, bots and the scene work from. */
export interface Layout {
  outline: Vec[];
  bounds: Box;
  /** Where a cursor can lead its puck. */
  cursorBounds: Box;
  /** The closed walls. */
  blocks: Vec[][];
  /** Rails, walls and bumpers. */
  solids: Solid[];
  solidGrid: Grid<Solid>;
  /** The same again, for the ball to be swept against. */
  bvhGrid: Grid<BvhNode<Solid>>;
  /** The outline's open edges. */
  brinks: Capsule[];
  brinkGrid: Grid<Capsule>;
  /** The topmost first. */
  surfaces: { kind: SurfaceKind; points: Vec[]; box: Box }[];
  gates: Gate[];
}

/** All that the ball can touch in one tick. */
const TICK_REACH = BALL_RADIUS + MAX_SPEED + 0.1;

const layouts = new WeakMap<Hole, Layout>();

/** Worked out once for each hole object, so a hole must not be changed in place. */
export function layoutOf(hole: Hole): Layout {
  let layout = layouts.get(hole);
  if (!layout) {
    layout = layOut(hole);
    layouts.set(hole, layout);
  }
  return layout;
}

/** A layout can take megabytes, and would otherwise last as long as its course. */
export function forgetLayout(hole: Hole): void {
  layouts.delete(hole);
}

function layOut(hole: Hole): Layout {
  const edges = flattenEdges(hole.outline, true);
  const outline = edges.flat();
  const openEdges = new Set(hole.openEdges);
  const isOpen = edges.flatMap((points, index) => points.map(() => openEdges.has(index)));
  const rim = segmentsOf(outline, true);
  const walls = hole.walls.map(({ points, closed }) => ({ points: flatten(points, closed), closed }));

  const solids: Solid[] = [
    ...[
      ...rim.filter((_, index) => !isOpen[index]),
      ...walls.flatMap(({ points, closed }) => segmentsOf(points, closed)),
    ].map(({ ax, ay, bx, by }): Solid => ({ ax, ay, bx, by, radius: WALL_RADIUS, kind: "wall" })),
    ...hole.bumpers.map(
      ({ at: [x, y], radius }): Solid => ({ ax: x, ay: y, bx: x, by: y, radius, kind: "bumper" }),
    ),
  ];
  const brinks = rim.filter((_, index) => isOpen[index]).map((line) => ({ ...line, radius: 0 }));
  const bounds = boxOf(outline);

  return {
    outline,
    bounds,
    cursorBounds: {
      minX: bounds.minX - CURSOR_MARGIN,
      minY: bounds.minY - CURSOR_MARGIN,
      maxX: bounds.maxX + CURSOR_MARGIN,
      maxY: bounds.maxY + CURSOR_MARGIN,
    },
    blocks: walls.filter(({ closed }) => closed).map(({ points }) => points),
    solids,
    solidGrid: buildGrid(bounds, solids, TICK_REACH),
    bvhGrid: buildGrid(bounds, buildBvh(solids), TICK_REACH),
    brinks,
    brinkGrid: buildGrid(bounds, brinks, TICK_REACH),
    surfaces: hole.surfaces.toReversed().map(({ kind, shape }) => {
      const points = flatten(shape, true);
      return { kind, points, box: boxOf(points) };
    }),
    gates: hole.gates.map(({ from, to, plates }) => ({
      ax: from[0],
      ay: from[1],
      bx: to[0],
      by: to[1],
      radius: WALL_RADIUS,
      plates: plates.map((id) => hole.plates.findIndex((plate) => plate.id === id)),
    })),
  };
}

/** Inside the outline and outside every block. */
export function onCourse(layout: Layout, x: number, y: number): boolean {
  return inPolygon(layout.outline, x, y) && !layout.blocks.some((block) => inPolygon(block, x, y));
}
