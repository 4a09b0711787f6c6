import type { Course } from "./format.ts";

export function parOf({ holes }: Course): number {
  return holes.reduce((sum, { par }) => sum + par, 0);
}
