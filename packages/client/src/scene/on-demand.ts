/** It doubles with each failure, since a server that has been upgraded never has the file again. */
const FIRST_RETRY_MS = 1000;

/** Code that is not in the page's first download. Play never waits for it. */
export interface OnDemand<Loaded> {
  /** Settles when it has come, or has failed to. */
  load(): Promise<unknown>;
  /** Nothing, until it has come. */
  get(): Loaded | undefined;
}

/** It is fetched when it is first asked for, and again if it is asked for a while after that has failed. */
export function onDemand<Loaded>(download: () => Promise<Loaded>): OnDemand<Loaded> {
  let loaded: Loaded | undefined;
  let loading: Promise<unknown> | undefined;
  let failures = 0;

  function allowRetry(error: unknown): void {
    console.error(error);
    setTimeout(() => (loading = undefined), FIRST_RETRY_MS * 2 ** failures++);
  }

  function load(): Promise<unknown> {
    loading ??= download().then((code) => (loaded = code), allowRetry);
    return loading;
  }

  return {
    load,
    get() {
      void load();
      return loaded;
    },
  };
}
