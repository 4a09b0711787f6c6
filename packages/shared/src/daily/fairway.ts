// Lays pieces end to end. A piece is drawn in a frame of its own: it is entered at (0, 0), `u` runs
// along the fairway and `v` across it. It is mirrored and turned into place here.

import type { HoleFile } from "../course/format.ts";
import type { Corner, Point } from "../geometry/shapes.ts";
import type { Rng } from "../match/rng.ts";
import { cosTurns, direction, sinTurns, toGrid } from "../motion/exact.ts";

type Lists =
  "walls" | "surfaces" | "slopes" | "bumpers" | "boosts" | "tunnels" | "plates" | "gates" | "orbiters";
export type Parts = Required<Pick<HoleFile, Lists | "tee" | "cup">> &
  Partial<Omit<HoleFile, "outline" | "openEdges" | "name" | "par">>;

/** What a piece draws with. */
export interface Pen {
  parts: Parts;
  rng: Rng;
  /** Half the fairway's width. */
  half: number;
  at(u: number, v: number): Point;
  shape(...corners: Corner[]): Corner[];
  /** From the piece's frame, where 0 is straight on, to the hole's. */
  degrees(local: number): number;
}

/** A piece's two rails, each from its entrance up to but without its exit. */
export interface Rails {
  /** It starts at v = -half. */
  left: Corner[];
  /** Without one, the mirror image of the left. */
  right?: Corner[];
  exit: Point;
  /** In degrees, towards the right. */
  turn?: number;
  /** The right has no rail. */
  openRight?: boolean;
}

export type Piece = (pen: Pen) => Rails;

export interface Fairway extends Parts {
  outline: Corner[];
  openEdges: number[];
}

interface Edge {
  corner: Corner;
  open: boolean;
}

/** The bulge of an edge that turns this far to the right. */
export function bend(degrees: number): number {
  return sinTurns(degrees / 1440) / cosTurns(degrees / 1440);
}

function cornerAt([x, y]: Point | Corner, bulge: number): Corner {
  return bulge ? [x, y, toGrid(bulge, 10_000)] : [x, y];
}

export function mirror(corners: Corner[]): Corner[] {
  return corners.map(([u, v, bulge = 0]) => cornerAt([u, -v], -bulge));
}

/** Each piece comes with 1, or with -1 to mirror it. The first closes the back, and the last the front. */
export function layFairway(
  pieces: [Piece, number][],
  half: number,
  start: Point,
  heading: number,
  rng: Rng,
): Fairway {
  const parts: Parts = {
    tee: start,
    cup: start,
    walls: [],
    surfaces: [],
    slopes: [],
    bumpers: [],
    boosts: [],
    tunnels: [],
    plates: [],
    gates: [],
    orbiters: [],
  };
  const lefts: Edge[] = [];
  const rights: Edge[] = [];
  let origin = start;

  for (const [piece, side] of pieces) {
    const along = direction(heading);
    const at = (u: number, v: number): Point => [
      toGrid(origin[0] + along.x * u - along.y * v * side, 10),
      toGrid(origin[1] + along.y * u + along.x * v * side, 10),
    ];
    const shape = (...corners: Corner[]): Corner[] =>
      corners.map(([u, v, bulge = 0]) => cornerAt(at(u, v), bulge * side));
    const degrees = (local: number): number => (heading + local * side) % 360;
    const {
      left,
      right = mirror(left),
      exit,
      turn = 0,
      openRight = false,
    } = piece({ parts, rng, half, at, shape, degrees });
    (side > 0 ? lefts : rights).push(...shape(...left).map((corner) => ({ corner, open: false })));
    (side > 0 ? rights : lefts).push(...shape(...right).map((corner) => ({ corner, open: openRight })));
    [origin, heading] = [at(...exit), degrees(turn)];
  }

  // The two rails start at one point and end at another. The outline comes back along the right one.
  const back = rights.map(({ corner, open }, index) => ({
    corner: cornerAt(rights[index + 1]?.corner ?? origin, -(corner[2] ?? 0)),
    open,
  }));
  const edges = [...lefts, ...back.reverse()];
  return {
    outline: edges.map(({ corner }) => corner),
    openEdges: edges.flatMap(({ open }, index) => (open ? [index] : [])),
    ...parts,
  };
}
