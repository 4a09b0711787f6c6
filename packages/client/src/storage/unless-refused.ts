/** Storage may be full, and a browser that is told to keep nothing throws at the very mention of it. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
