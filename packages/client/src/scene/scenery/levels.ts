// The green of a hole with terraces, jumps or gaps, and the cliffs between them.

import type { Hole } from "@oneball/shared/course/format";
import { type Layout, layoutOf } from "@oneball/shared/course/layout";
import { type Cliff, heightOn, type Plane, planeAt, VOID } from "@oneball/shared/geometry/levels";
import { type Segment, segmentsOf } from "@oneball/shared/geometry/shapes";
import { stretchesOver } from "@oneball/shared/geometry/stretches";
import { clamp, length, type Vec } from "@oneball/shared/motion/exact";
import { elevationAt } from "@oneball/shared/obstacles/slopes";
import { blend, type Colour, GOLD, INK, WHITE } from "../colours.ts";
import type { MeshBuilder, Rim, Station } from "../paint/mesh-builder.ts";
import type { Terrain } from "../terrain.ts";
import { gridLines } from "./grid-lines.ts";
import type { Look } from "./look.ts";

/** A gap's floor lies this far above the lawn, and hides it and its bumps. */
const ABOVE_LAWN = 2.5;
/** The length of a stripe along a gap's edge, in centimetres. */
const STRIPE = 5;

/** A divider's x at the top and the bottom of a row. */
type Divider = [top: number, bottom: number];

function steps(from: number, to: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

function dividersIn(edges: Segment[], top: number, bottom: number): Divider[] {
  const middle = (top + bottom) / 2;
  return edges
    .filter(({ ay, by }) => ay > middle !== by > middle)
    .map(({ ax, ay, bx, by }) => [top, bottom].map((y) => ax + ((bx - ax) * (y - ay)) / (by - ay)) as Divider)
    .sort((a, b) => a[0] + a[1] - b[0] - b[1]);
}

/** Rows are cut at every corner, so that the edges divide each into trapezia, each of which lies on one level. */
export function buildSteppedGreen(
  hole: Hole,
  terrain: Terrain,
  mostCells: number,
  builder: MeshBuilder,
): void {
  const { bounds, levels, cliffs } = layoutOf(hole);
  const columns = gridLines(hole, "X", mostCells);
  const edges = levels.flatMap(({ points }) => segmentsOf(points, true));
  const corners = [...edges, ...cliffs].flatMap(({ ay, by }) => [ay, by]);
  const rows = [...gridLines(hole, "Y", mostCells), ...corners]
    .map((y) => clamp(y, bounds.minY, bounds.maxY))
    .sort((a, b) => a - b)
    .filter((y, index, all) => y - (all[index - 1] ?? -Infinity) > 0.001);

  function node(plane: Plane, x: number, y: number): number {
    const { height, slopeX, slopeY } = elevationAt(hole, x, y);
    const isVoid = plane.height === VOID;
    const top = isVoid ? terrain.lawn + ABOVE_LAWN : height + heightOn(plane, x, y);
    return builder.point(x, top, y, isVoid ? WHITE : 0, [-slopeX, 1, -slopeY]);
  }

  function fill(left: Divider, right: Divider, top: number, bottom: number): void {
    const plane = planeAt(levels, (left[0] + left[1] + right[0] + right[1]) / 4, (top + bottom) / 2);
    const [least, most] = [Math.min(...left), Math.max(...right)];
    const xs = [least, ...columns.filter((x) => x > least && x < most), most];
    builder.grid(xs.length, 2, (column, row) =>
      node(plane, clamp(xs[column] as number, left[row] as number, right[row] as number), row ? bottom : top),
    );
  }

  for (const [index, bottom] of rows.slice(1).entries()) {
    const top = rows[index] as number;
    const dividers = dividersIn(edges, top, bottom);
    const first = Math.min(bounds.minX, ...(dividers[0] ?? []));
    const last = Math.max(bounds.maxX, ...(dividers.at(-1) ?? []));
    let left: Divider = [first, first];
    for (const right of [...dividers, [last, last] as Divider]) {
      fill(left, right, top, bottom);
      left = right;
    }
  }
}

/** Along the top of each part of the cliff that is inside the outline, facing its low side. */
function runsAlong(cliff: Cliff, outline: Vec[], terrain: Terrain): Station[][] {
  const { ax, ay, bx, by, high } = cliff;
  const size = length(bx - ax, by - ay);
  const [outX, outY] = [(ay - by) / size, (bx - ax) / size];
  const below = { ax: ax + outX / 10, ay: ay + outY / 10, bx: bx + outX / 10, by: by + outY / 10 };
  return stretchesOver([{ points: outline }], below)
    .filter(({ on }) => on)
    .map(({ from, to }) =>
      steps(to, from, Math.ceil(((to - from) * size) / STRIPE)).map((share) => {
        const [x, y] = [ax + (bx - ax) * share, ay + (by - ay) * share];
        return { x, y, outX, outY, floor: heightOn(high, x, y) + terrain.slopesAt({ x, y }) };
      }),
    );
}

/** A cliff has a lip in the turf's colour, so that it is not taken for a rail. A gap has an open edge's stripes. */
export function buildCliffs(
  { cliffs, outline }: Layout,
  terrain: Terrain,
  { palette }: Look,
  builder: MeshBuilder,
): void {
  const kerb = (colour: Colour, glow = 0.4): Rim[] => [
    [0.3, -1.1, colour, glow],
    [0.3, 0, colour, glow],
    [0, 0.15, colour, glow],
    [-1.3, 0.15, colour, glow],
  ];
  const [dark, pale] = [blend(palette.tints.turf, INK, 0.7), blend(palette.tints.turf, WHITE, 0.35)];
  const lip: Rim[] = [
    [0.5, -1.1, dark],
    [0.5, 0.1, dark],
    [-0.3, 0.12, dark],
    [-0.3, 0.12, pale, 0.2],
    [-2, 0.12, pale, 0.2],
  ];
  const face = (depth: number, darkness: number): Rim[] => [
    [0, -1e4, blend(palette.plinth, INK, darkness)],
    [0, -depth, blend(palette.plinth, INK, darkness)],
    [0, -1, blend(palette.plinth, INK, 0.15)],
  ];
  let stripe = 0;
  for (const cliff of cliffs) {
    const isGap = cliff.low.height === VOID;
    for (const run of runsAlong(cliff, outline, terrain)) {
      builder.sweep(isGap ? face(7, 1) : face(12, 0.55), run, terrain.lawn);
      if (!isGap) builder.sweep(lip, run);
      for (let end = 2; isGap && end <= run.length; end++)
        builder.sweep(kerb(stripe++ % 2 ? INK : GOLD), run.slice(end - 2, end));
    }
  }
}
