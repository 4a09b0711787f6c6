import { inBox, inPolygon } from "../geometry/shapes.ts";
import { FRICTION, MAX_SPEED } from "../motion/ball.ts";
import { clamp, direction } from "../motion/exact.ts";
import type { Hole, SurfaceKind } from "./format.ts";
import type { Layout } from "./layout.ts";

/** The share of its velocity that the ball loses in a tick. Water ends the stroke before that matters. */
export const SURFACE_FRICTION: Record<SurfaceKind, number> = {
  green: FRICTION,
  sand: 0.09,
  ice: 0.008,
  water: FRICTION,
};

export function surfaceAt(layout: Layout, x: number, y: number): SurfaceKind {
  for (const { kind, box, points } of layout.surfaces) {
    if (inBox(box, x, y) && inPolygon(points, x, y)) return kind;
  }
  return "green";
}

export interface Relief {
  height: number;
  /** The rise for each centimetre along x and along y. */
  slopeX: number;
  slopeY: number;
}

/**
 * A shorter ramp is spread over this many centimetres about its middle. The ball feels a slope once a tick,
 * and would otherwise jump a cliff. The smallest hill is wider than this.
 */
const SHORTEST_RAMP = 2 * MAX_SPEED;

/** Both kinds of slope start and end level, so the ground has no creases. */
export function reliefAt(hole: Hole, x: number, y: number): Relief {
  const relief = { height: 0, slopeX: 0, slopeY: 0 };
  for (const slope of hole.slopes) {
    if (slope.kind === "ramp") {
      const ex = slope.to[0] - slope.from[0];
      const ey = slope.to[1] - slope.from[1];
      const own = ex * ex + ey * ey;
      if (own === 0) continue;
      const squared = own < SHORTEST_RAMP * SHORTEST_RAMP ? SHORTEST_RAMP * Math.sqrt(own) : own;
      const along = (x - slope.from[0]) * ex + (y - slope.from[1]) * ey;
      const share = clamp((along + (squared - own) / 2) / squared, 0, 1);
      const steepness = (slope.rise * 6 * share * (1 - share)) / squared;
      relief.height += slope.rise * share * share * (3 - 2 * share);
      relief.slopeX += steepness * ex;
      relief.slopeY += steepness * ey;
    } else {
      const dx = (x - slope.at[0]) / slope.radius;
      const dy = (y - slope.at[1]) / slope.radius;
      const inner = Math.max(0, 1 - dx * dx - dy * dy);
      const steepness = (-4 * slope.height * inner) / slope.radius;
      relief.height += slope.height * inner * inner;
      relief.slopeX += steepness * dx;
      relief.slopeY += steepness * dy;
    }
  }
  return relief;
}

export type Boost = Hole["boosts"][number];

export function boostAt(hole: Hole, x: number, y: number): Boost | undefined {
  for (const boost of hole.boosts) {
    const dx = x - boost.at[0];
    const dy = y - boost.at[1];
    if (Math.abs(dx) + Math.abs(dy) > boost.length + boost.width) continue;
    const along = direction(boost.degrees);
    const withinLength = Math.abs(dx * along.x + dy * along.y) <= boost.length / 2;
    if (withinLength && Math.abs(dx * along.y - dy * along.x) <= boost.width / 2) return boost;
  }
  return undefined;
}
