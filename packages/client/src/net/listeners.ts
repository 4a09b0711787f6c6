import type { Failure, Session } from "./session.ts";

export interface Listeners extends Pick<Session, "subscribe"> {
  notify(failure?: Failure): void;
}

export function createListeners(): Listeners {
  const listeners = new Set<(failure?: Failure) => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify(failure) {
      for (const listener of [...listeners]) listener(failure);
    },
  };
}
