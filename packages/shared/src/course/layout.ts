import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import type { Vec } from "../motion/exact.ts";
import type { Hole, SurfaceKind } from "./format.ts";
import { buildGrid, type Grid } from "./grid.ts";
import { type Box, boxOf, flatten, flattenEdges, inPolygon, segment, segmentsOf, toVec } from "./shapes.ts";
import type { Capsule } from "./sweep.ts";

/** Half the thickness of rails, walls, gates and blades, in centimetres. */
export const WALL_RADIUS = 1.5;
export const CUP_RADIUS = 5.4;
/** A tunnel's mouth swallows a ball whose centre comes this close. */
export const TUNNEL_RADIUS = 5;

export interface Solid extends Capsule {
  kind: "wall" | "bumper";
}

/** A hole with its arcs flattened and its walls indexed: what collisions, bots and the scene work from. */
export interface Layout {
  outline: Vec[];
  bounds: Box;
  /** The closed walls. */
  blocks: Vec[][];
  /** Rails, walls and bumpers. */
  solids: Solid[];
  solidGrid: Grid<Solid>;
  /** The outline's open edges. */
  brinks: Capsule[];
  brinkGrid: Grid<Capsule>;
  /** The topmost first. */
  surfaces: { kind: SurfaceKind; points: Vec[]; box: Box }[];
  gates: (Capsule & { plates: number[] })[];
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
    ].map((line): Solid => ({ ...line, radius: WALL_RADIUS, kind: "wall" })),
    ...hole.bumpers.map(
      ({ at, radius }): Solid => ({ ...segment(toVec(at), toVec(at)), radius, kind: "bumper" }),
    ),
  ];
  const brinks = rim.filter((_, index) => isOpen[index]).map((line) => ({ ...line, radius: 0 }));
  const bounds = boxOf(outline);

  return {
    outline,
    bounds,
    blocks: walls.filter(({ closed }) => closed).map(({ points }) => points),
    solids,
    solidGrid: buildGrid(bounds, solids, TICK_REACH),
    brinks,
    brinkGrid: buildGrid(bounds, brinks, TICK_REACH),
    surfaces: hole.surfaces.toReversed().map(({ kind, shape }) => {
      const points = flatten(shape, true);
      return { kind, points, box: boxOf(points) };
    }),
    gates: hole.gates.map(({ from, to, plates }) => ({
      ...segment(toVec(from), toVec(to)),
      radius: WALL_RADIUS,
      plates: plates.map((id) => hole.plates.findIndex((plate) => plate.id === id)),
    })),
  };
}

/** Inside the outline and outside every block. */
export function onCourse(layout: Layout, x: number, y: number): boolean {
  return inPolygon(layout.outline, x, y) && !layout.blocks.some((block) => inPolygon(block, x, y));
}
