import { type Corner, flatten } from "@oneball/shared/geometry/shapes";
import type { Vec } from "@oneball/shared/motion/exact";

export function pathData(points: Vec[], closed = false): string {
  if (points.length === 0) return "";
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}${closed ? "Z" : ""}`;
}

export function lineData(corners: Corner[], closed = false): string {
  return pathData(flatten(corners, closed), closed);
}

export const ringPath = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
