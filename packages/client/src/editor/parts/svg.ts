import { type Corner, flatten } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";

export function pathData(points: Vec[], closed = false): string {
  if (points.length === 0) return "";
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}${closed ? "Z" : ""}`;
}

/** An edit changes one line of what may be thousands. */
const written = new WeakMap<Corner[], { closed: boolean; data: string }>();

export function lineData(corners: Corner[], closed = false): string {
  const known = written.get(corners);
  if (known?.closed === closed) return known.data;
  const data = pathData(flatten(corners, closed), closed);
  written.set(corners, { closed, data });
  return data;
}

export const ringPath = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
