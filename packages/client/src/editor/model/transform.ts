// Moving, turning and mirroring any part, by the names of its fields.
import { boxOf, type Corner, type Point, toVec } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";
import { centreOf, tidy, toPoint } from "../parts/geometry.ts";
import type { Part } from "../parts/parts.ts";

interface Transform {
  point(at: Vec): Vec;
  degrees?(degrees: number): number;
  /** A mirror image bends and spins the other way. */
  mirrored?: boolean;
}

function transformFields(data: object, transform: Transform): object {
  const sign = transform.mirrored ? -1 : 1;
  const corner = ([x, y, bulge]: Corner | Point): Corner => {
    const point = toPoint(transform.point({ x, y }));
    return bulge ? [...point, bulge * sign] : point;
  };
  const field = (name: string, value: unknown): unknown => {
    if (value === undefined) return value;
    if (/^(at|from|to)$/.test(name)) return corner(value as Point);
    if (/^(points|shape|zone)$/.test(name)) return (value as Corner[]).map(corner);
    if (name === "degreesPerTick" || name === "swingDegrees") return (value as number) * sign + 0;
    if (/degrees$/i.test(name) && transform.degrees) return tidy(transform.degrees(value as number) % 360);
    return name === "shuttle" ? transformFields(value as object, transform) : value;
  };
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, field(name, value)]));
}

function transformed(parts: Part[], transform: Transform): Part[] {
  return parts.map((part) => ({ ...part, data: transformFields(part.data, transform) }) as Part);
}

/** The points that these parts are made from. */
export function pointsOf(parts: Part[]): Vec[] {
  const points: Vec[] = [];
  transformed(parts, { point: (at) => points[points.push(at) - 1] as Vec });
  return points;
}

export function moved(parts: Part[], by: Vec): Part[] {
  return transformed(parts, { point: ({ x, y }) => ({ x: x + by.x, y: y + by.y }) });
}

export function middleOf(parts: Part[]): Vec {
  return toVec(toPoint(centreOf(boxOf(pointsOf(parts)))));
}

/** By a quarter turn, which keeps a cube's zone square to the axes. */
export function turned(parts: Part[]): Part[] {
  const middle = middleOf(parts);
  return transformed(parts, {
    point: ({ x, y }) => ({ x: middle.x - (y - middle.y), y: middle.y + (x - middle.x) }),
    degrees: (degrees) => degrees + 90,
  });
}

export function mirrored(parts: Part[]): Part[] {
  const middle = middleOf(parts);
  return transformed(parts, {
    point: ({ x, y }) => ({ x: 2 * middle.x - x, y }),
    degrees: (degrees) => 180 - degrees,
    mirrored: true,
  });
}
