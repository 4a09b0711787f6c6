import { type BvhNode, buildBvh } from "../geometry/bvh.ts";
import { buildGrid, type Grid, near } from "../geometry/grid.ts";
import { type Cliff, cliffsOf, type Level, levelAt, towersOver } from "../geometry/levels.ts";
import {
  type Box,
  boxOf,
  distanceTo,
  flattenEdges,
  grown,
  inBox,
  inPolygon,
  segmentEnds,
  segmentsOf,
} from "../geometry/shapes.ts";
import type { Capsule } from "../geometry/sweep.ts";
import { BALL_RADIUS, MAX_SPEED } from "../motion/ball.ts";
import type { Vec } from "../motion/exact.ts";
import { type Gate, isGate } from "../obstacles/gates.ts";
import type { Rules, Shapes, Solid } from "../obstacles/obstacle.ts";
import { type ObstacleState, obstaclesOn } from "../obstacles/table.ts";
import { wallAlong } from "../obstacles/walls.ts";
import type { Hole } from "./format.ts";

export const CUP_RADIUS = 5.4;
/** How far past the outline's box a cursor can lead its puck. */
const CURSOR_MARGIN = 100;

type AllRules = Required<Rules<ObstacleState>>;

/** A hole with its arcs flattened and its walls indexed: what collisions, bots and the scene work from. */
export interface Layout extends Shapes<ObstacleState> {
  outline: Vec[];
  /** Where a cursor can lead its puck. */
  cursorBounds: Box;
  /** Round each of the blocks. */
  blockBoxes: Box[];
  /** Round each of the barriers: from outside it, the ball cannot touch that one within a tick. */
  barrierBoxes: Box[];
  solidGrid: Grid<Solid>;
  /** The same again, for the ball to be swept against. */
  bvhGrid: Grid<BvhNode<Solid>>;
  /** The outline's open edges. */
  brinks: Capsule[];
  brinkGrid: Grid<Capsule>;
  /** The steps between its levels. */
  cliffs: Cliff[];
  cliffGrid: Grid<Cliff>;
  /** The barriers that plates open. */
  gates: Gate[];
  /** Each rule of the kinds that the hole has, so that the others cost a tick nothing. */
  rules: { [Name in keyof AllRules]: AllRules[Name][] };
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

/** The topmost first. */
export function levelsOf(hole: Hole): Level[] {
  const levels: Level[] = [];
  for (const kind of obstaclesOn(hole)) kind.levels?.(hole, levels);
  return levels;
}

function layOut(hole: Hole): Layout {
  const edges = flattenEdges(hole.outline, true);
  const outline = edges.flat();
  const openEdges = new Set(hole.openEdges);
  const isOpen = edges.flatMap((points, index) => points.map(() => openEdges.has(index)));
  const rim = segmentsOf(outline, true);
  const brinks = rim.filter((_, index) => isOpen[index]).map((line) => ({ ...line, radius: 0 }));
  const bounds = boxOf(outline);
  const solids = rim.filter((_, index) => !isOpen[index]).map(wallAlong);

  const levels = levelsOf(hole);
  const cliffs = [...cliffsOf(levels)];

  const shapes: Shapes<ObstacleState> = {
    bounds,
    solids,
    barriers: [],
    blocks: [],
    blockHeights: new Map(),
    levels,
    surfaces: [],
    decks: [],
    machines: [],
  };
  const kinds = obstaclesOn(hole).map((kind) => kind.layOut(hole, shapes));
  const all = <Name extends keyof AllRules>(name: Name) =>
    kinds.flatMap((rules) => rules[name] ?? []) as AllRules[Name][];

  return {
    outline,
    ...shapes,
    cursorBounds: grown(bounds, CURSOR_MARGIN),
    barrierBoxes: shapes.barriers.map((line) => grown(boxOf(segmentEnds(line)), line.radius + TICK_REACH)),
    blockBoxes: shapes.blocks.map(boxOf),
    cliffs,
    cliffGrid: buildGrid(bounds, cliffs, TICK_REACH),
    solidGrid: buildGrid(bounds, solids, TICK_REACH),
    bvhGrid: buildGrid(bounds, buildBvh(solids), TICK_REACH),
    brinks,
    brinkGrid: buildGrid(bounds, brinks, TICK_REACH),
    gates: shapes.barriers.filter(isGate),
    rules: {
      step: all("step"),
      carry: all("carry"),
      push: all("push"),
      pushInAir: all("pushInAir"),
      cross: all("cross"),
      afterTravel: all("afterTravel"),
      tune: all("tune"),
      obstructs: all("obstructs"),
      disturbs: all("disturbs"),
      toll: all("toll"),
      tollLeft: all("tollLeft"),
    },
  };
}

/** Inside the outline and outside every block. */
export function onCourse({ outline, blocks, blockBoxes }: Layout, x: number, y: number): boolean {
  const isIn = (block: Vec[], index: number): boolean =>
    inBox(blockBoxes[index] as Box, x, y) && inPolygon(block, x, y);
  return inPolygon(outline, x, y) && !blocks.some(isIn);
}

/** Whether a ball that stood here would be partly inside a cliff. */
export function isInCliff({ levels, cliffGrid }: Layout, { x, y }: Vec): boolean {
  return near(cliffGrid, x, y).some(
    (cliff) => distanceTo(cliff, x, y) < BALL_RADIUS - 0.01 && towersOver(cliff, x, y, levelAt(levels, x, y)),
  );
}
