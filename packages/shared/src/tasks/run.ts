// Long work is written as a generator that pauses often, so that its caller decides how to spread it out.

/** Runs it to its end, or to the first pause at which `goOn` is false. */
export function runWhile<Pause, Result>(
  work: Generator<Pause, Result, void>,
  goOn: (value: Pause) => boolean,
): IteratorResult<Pause, Result> {
  for (;;) {
    const next = work.next();
    if (next.done || !goOn(next.value)) return next;
  }
}

/** Runs it to its end. */
export function finish<Pause, Result>(
  work: Generator<Pause, Result, void>,
  onPause?: (value: Pause) => void,
): Result {
  return runWhile(work, (value) => {
    onPause?.(value);
    return true;
  }).value as Result;
}
