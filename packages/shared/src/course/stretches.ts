// What lies under each part of a straight path. However thin a shape is, no path crosses it unnoticed.

import type { Segment } from "../geometry/shapes.ts";
import { direction, type Vec } from "../motion/exact.ts";
import type { Hole, SurfaceKind } from "./format.ts";
import type { Boost } from "./ground.ts";
import type { Layout } from "./layout.ts";

/** A part of a path, in shares of its length, and the topmost thing that lies under it. */
export interface Stretch<T> {
  from: number;
  to: number;
  on: T | undefined;
}

/** A shorter stretch is only the rounding error between two edges that coincide. */
const LEAST_SHARE = 1e-9;
const BARE: readonly Stretch<never>[] = [{ from: 0, to: 1, on: undefined }];

/** The path must have a length. Earlier shapes cover later ones. */
function stretchesOver<T extends { points: Vec[] }>(shapes: T[], path: Segment): readonly Stretch<T>[] {
  const { ax, ay } = path;
  const dx = path.bx - ax;
  const dy = path.by - ay;
  const squared = dx * dx + dy * dy;
  const crossings: { share: number; shape: number }[] = [];

  // The path's own line is the ray of a point-in-polygon test, so one pass finds the start and the crossings.
  const inside = shapes.map(({ points }, shape) => {
    let startsInside = false;
    let a = points[points.length - 1] as Vec;
    let sideA = dx * (a.y - ay) - dy * (a.x - ax);
    for (const b of points) {
      const sideB = dx * (b.y - ay) - dy * (b.x - ax);
      if (sideA > 0 !== sideB > 0) {
        const along = sideA / (sideA - sideB);
        const share =
          ((a.x + (b.x - a.x) * along - ax) * dx + (a.y + (b.y - a.y) * along - ay) * dy) / squared;
        if (share <= 0) startsInside = !startsInside;
        else if (share < 1) crossings.push({ share, shape });
      }
      a = b;
      sideA = sideB;
    }
    return startsInside;
  });
  if (crossings.length === 0) return [{ from: 0, to: 1, on: shapes.find((_, shape) => inside[shape]) }];

  const stretches: Stretch<T>[] = [];
  function reach(to: number): void {
    const last = stretches.at(-1);
    const from = last?.to ?? 0;
    const on = shapes[inside.indexOf(true)];
    if (last && last.on === on) last.to = to;
    else if (to - from >= LEAST_SHARE) stretches.push({ from, to, on });
  }
  for (const { share, shape } of crossings.sort((a, b) => a.share - b.share)) {
    reach(share);
    inside[shape] = !inside[shape];
  }
  reach(1);
  return stretches;
}

/** Where there is none, the ground is green. */
export function surfacesAlong(layout: Layout, path: Segment): readonly Stretch<{ kind: SurfaceKind }>[] {
  const { ax, ay, bx, by } = path;
  let near: Layout["surfaces"] | undefined;
  for (const surface of layout.surfaces) {
    const { minX, minY, maxX, maxY } = surface.box;
    if ((ax < minX && bx < minX) || (ax > maxX && bx > maxX)) continue;
    if ((ay < minY && by < minY) || (ay > maxY && by > maxY)) continue;
    near ??= [];
    near.push(surface);
  }
  return near ? stretchesOver(near, path) : BARE;
}

export function crossesWater(layout: Layout, path: Segment): boolean {
  return surfacesAlong(layout, path).some(({ on }) => on?.kind === "water");
}

/** The first stretch that is outside the outline. */
export function stretchOutside({ outline }: Layout, path: Segment): Stretch<unknown> | undefined {
  return stretchesOver([{ points: outline }], path).find(({ on }) => !on);
}

export function boostsAlong({ boosts }: Hole, path: Segment): readonly Stretch<{ boost: Boost }>[] {
  const { ax, ay, bx, by } = path;
  const size = Math.abs(bx - ax) + Math.abs(by - ay);
  let near: { boost: Boost; points: Vec[] }[] | undefined;
  for (const boost of boosts) {
    const { at, degrees, length, width } = boost;
    const [dx, dy] = [ax - at[0], ay - at[1]];
    if (Math.abs(dx) + Math.abs(dy) > length + width + size) continue;
    const { x, y } = direction(degrees);
    if (Math.abs(dx * x + dy * y) > length / 2 + size || Math.abs(dx * y - dy * x) > width / 2 + size)
      continue;
    const corner = (along: number, across: number): Vec => ({
      x: at[0] + (x * along * length - y * across * width) / 2,
      y: at[1] + (y * along * length + x * across * width) / 2,
    });
    near ??= [];
    near.push({ boost, points: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)] });
  }
  return near ? stretchesOver(near, path) : BARE;
}
