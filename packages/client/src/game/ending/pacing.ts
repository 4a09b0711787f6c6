import type { Highlight } from "@oneball/shared/ending/highlights";
import { clamp } from "@oneball/shared/motion/exact";

/** Within this many ticks of a touch or a sink, play is this many times slower than in between. */
const NEAR_TICKS = 14;
const SLOWER = 3;

/** The tick to show at each share of a clip's time on the screen. It lingers on the clip's moments. */
export function pacingOf({ from, to, moments, events }: Highlight): (share: number) => number {
  const slow = [...moments, ...events.filter(({ type }) => type === "sink")].map(({ tick }) => tick);
  const elapsed = [0];
  for (let tick = from; tick < to; tick++) {
    const away = Math.min(...slow.map((at) => Math.abs(at - tick)));
    const nearness = clamp(2 - (2 * away) / NEAR_TICKS, 0, 1);
    elapsed.push((elapsed.at(-1) as number) + 1 + (SLOWER - 1) * nearness);
  }
  return (share) => {
    const time = clamp(share, 0, 1) * (elapsed.at(-1) as number);
    const index = elapsed.findLastIndex((start) => start <= time);
    const [start = 0, end = Infinity] = elapsed.slice(index);
    return from + index + (time - start) / (end - start);
  };
}
