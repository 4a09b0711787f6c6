// A track's two kinds of timeline: curves for what moves, and toggles for what is on or off.
import { toGrid } from "../motion/exact.ts";
import type { Curve, Key } from "./format.ts";

export interface Thinner {
  /** Keeps only the keys that it takes to pass within the tolerance of every sample. */
  add(tick: number, values: number[]): void;
  finish(): Curve;
}

/** Values are rounded to steps of 1 / `grid`. Each sample takes the same time, however many came before. */
export function createThinner(tolerance: number, grid: number): Thinner {
  const keys: Curve = [];
  let pending: Key | undefined;
  // For each value: the slopes from the last key that pass near enough to all the samples since.
  const lows: number[] = [];
  const highs: number[] = [];

  const slopeTo = (key: Key, column: number, offset: number): number => {
    const last = keys[keys.length - 1] as Key;
    return ((key[column] as number) + offset - (last[column] as number)) / (key[0] - last[0]);
  };
  const reaches = (key: Key): boolean =>
    lows.every((low, index) => {
      const slope = slopeTo(key, index + 1, 0);
      return slope >= low && slope <= (highs[index] as number);
    });
  const keep = (key: Key): void => {
    keys.push(key);
    for (let index = 0; index < key.length - 1; index++) [lows[index], highs[index]] = [-Infinity, Infinity];
  };

  return {
    add(tick, values) {
      const key: Key = [tick];
      for (const value of values) key.push(toGrid(value, grid));
      if (keys.length === 0) return keep(key);
      if (pending && !reaches(key)) keep(pending);
      pending = key;
      for (let index = 0; index < values.length; index++) {
        lows[index] = Math.max(lows[index] as number, slopeTo(key, index + 1, -tolerance));
        highs[index] = Math.min(highs[index] as number, slopeTo(key, index + 1, tolerance));
      }
    },
    finish: () => (pending ? [...keys, pending] : keys),
  };
}

/** How many of these items, which are in order, have come by this tick. */
export function countUntil<T>(items: T[], tick: number, tickOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (tickOf(items[middle] as T) <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Of these, which are in order, those after one tick and up to another. */
export function itemsBetween<T extends { tick: number }>(items: T[], after: number, until: number): T[] {
  const count = (tick: number): number => countUntil(items, tick, (item) => item.tick);
  return items.slice(count(after), count(until));
}

/** The values at a tick, which may have a fraction. A change of more than `jump` in one tick is not interpolated. */
export function valuesAt(curve: Curve, tick: number, jump = Infinity): number[] {
  const count = countUntil(curve, tick, (key) => key[0]);
  const key = curve[Math.max(0, count - 1)] as Key;
  const [from, values] = [key[0], key.slice(1)];
  const next = curve[count];
  if (count === 0 || !next) return values;
  const changes = values.map((value, index) => (next[index + 1] as number) - value);
  if (next[0] - from === 1 && changes.some((change) => Math.abs(change) > jump)) return values;
  return values.map(
    (value, index) => value + ((changes[index] as number) * (tick - from)) / (next[0] - from),
  );
}

export function setToggle(toggles: number[], tick: number, on: boolean): void {
  if (on !== (toggles.length % 2 === 1)) toggles.push(tick);
}

export function isOn(toggles: number[], tick: number): boolean {
  return countUntil(toggles, tick, (at) => at) % 2 === 1;
}
