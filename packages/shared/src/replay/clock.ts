import { TICKS_PER_SECOND } from "../motion/exact.ts";

/** Such as 1:07.5. */
export function clockTime(ticks: number): string {
  const tenths = Math.floor((10 * Math.max(0, ticks)) / TICKS_PER_SECOND);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
