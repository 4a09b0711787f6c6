// Waiting on the server. A wait ends in time or is cancelled, and an answer that comes later changes nothing.

export const ANSWER_MS = 20_000;

/** Rejects after `ms`, or once `cancelled` is aborted, whether or not `ask` heeds its own signal. */
export function withTimeout<Answer>(
  ask: (signal: AbortSignal) => Promise<Answer>,
  cancelled?: AbortSignal,
  ms = ANSWER_MS,
): Promise<Answer> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(new DOMException("No answer in time.", "TimeoutError")), ms);
  cancelled?.addEventListener("abort", () => request.abort());
  return new Promise<Answer>((resolve, reject) => {
    request.signal.addEventListener("abort", () => reject(request.signal.reason));
    ask(request.signal).then(resolve, reject);
  }).finally(() => clearTimeout(timer));
}

/** Returns the cancel, after which neither callback is called. A layout effect can return it. */
export function startTask<Result>(
  task: (cancelled: AbortSignal) => Promise<Result>,
  onDone: (result: Result) => void,
  onFailed: (error: unknown) => void,
): () => void {
  const controller = new AbortController();
  const { signal } = controller;
  task(signal).then(
    (result) => signal.aborted || onDone(result),
    (error) => signal.aborted || onFailed(error),
  );
  return () => controller.abort();
}

/** Asks now, and again after the milliseconds that `onAnswer` returns, until it returns none. Returns the cancel. */
export function poll<Answer>(
  ask: () => Promise<Answer>,
  onAnswer: (answer: Answer) => number | undefined,
): () => void {
  let isCancelled = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function look(): Promise<void> {
    const answer = await ask();
    const wait = isCancelled ? undefined : onAnswer(answer);
    if (wait !== undefined) timer = setTimeout(look, wait);
  }
  void look();
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}
