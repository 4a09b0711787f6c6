import type { Refusal } from "@oneball/shared/protocol/refusals";
import type { Session } from "./session.ts";

export interface Listeners extends Pick<Session, "subscribe"> {
  notify(refusal?: Refusal): void;
}

export function createListeners(): Listeners {
  const listeners = new Set<(refusal?: Refusal) => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify(refusal) {
      for (const listener of [...listeners]) listener(refusal);
    },
  };
}
