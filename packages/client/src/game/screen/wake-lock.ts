/** Returns the undo. Browsers allow it only over HTTPS or on localhost, and take it back from a hidden page. */
export function keepDisplayAwake(): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;

  async function ask(): Promise<void> {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) void lock?.release();
    else signal.addEventListener("abort", () => void lock?.release());
  }

  document.addEventListener("visibilitychange", ask, { signal });
  void ask();
  return () => stopped.abort();
}
