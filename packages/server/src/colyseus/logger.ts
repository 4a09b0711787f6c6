import type { Log } from "../log.ts";

/**
 * Colyseus reports each malformed frame as an error, stack and all, so any stranger could fill the log.
 * Our own faults are logged where they are caught.
 */
export function forColyseus(log: Log): Record<string, (...parts: unknown[]) => void> {
  const note = (...parts: unknown[]): void => log.debug({ detail: parts.join(" ") }, "colyseus");
  return { trace: note, debug: note, info: note, warn: note, error: note };
}
