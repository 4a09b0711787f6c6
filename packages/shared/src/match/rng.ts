/** Seeded choices that come out the same in every engine. */
export interface Rng {
  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number;
  pick<T>(options: readonly T[]): T;
  /** 1 or -1. */
  sign(): number;
}

export function createRng(seed: number): Rng {
  let count = Math.imul(seed, 0x2545f491);
  function between(min: number, max: number): number {
    // SplitMix32: a counter, stirred.
    count = (count + 0x9e3779b9) | 0;
    let bits = Math.imul(count ^ (count >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return min + (((bits ^ (bits >>> 15)) >>> 0) % (max - min + 1));
  }
  return {
    between,
    pick: (options) => options[between(0, options.length - 1)] as (typeof options)[number],
    sign: () => 2 * between(0, 1) - 1,
  };
}

export function shuffled<T>(items: readonly T[], rng: Rng): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(rng.between(0, left.length - 1), 1));
}
