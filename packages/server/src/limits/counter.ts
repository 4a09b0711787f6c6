/** Counts what each key holds at the moment. */
export interface Counter {
  total(): number;
  of(key: string): number;
  /** Returns the function that gives it back. */
  add(key: string): () => void;
}

export function createCounter(): Counter {
  const counts = new Map<string, number>();
  let total = 0;
  const of = (key: string): number => counts.get(key) ?? 0;

  function change(key: string, by: number): void {
    total += by;
    if (of(key) + by === 0) counts.delete(key);
    else counts.set(key, of(key) + by);
  }

  return {
    total: () => total,
    of,
    add(key) {
      change(key, 1);
      return () => change(key, -1);
    },
  };
}
