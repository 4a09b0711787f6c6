/** A token bucket for each key. */
export interface TokenBucket {
  has(key: string): boolean;
  /** May run into debt, so requests that all passed `has` together are still paid for. */
  spend(key: string): void;
}

/** A key that has all its tokens back is forgotten within this time. */
const SWEEP_MS = 60_000;

export function createTokenBucket(
  burst: number,
  perSecond: number,
  now = () => performance.now(),
): TokenBucket {
  const msEach = 1000 / perSecond;
  const fullAt = new Map<string, number>();
  let sweptAt = now();

  return {
    has: (key) => (fullAt.get(key) ?? 0) - now() <= (burst - 1) * msEach,
    spend(key) {
      const time = now();
      fullAt.set(key, Math.max(fullAt.get(key) ?? 0, time) + msEach);
      if (time - sweptAt < SWEEP_MS) return;
      sweptAt = time;
      for (const [each, full] of fullAt) if (full <= time) fullAt.delete(each);
    },
  };
}
