// The browser's storage, which may be full or forbidden. What it refuses waits here until there is room,
// so nothing is lost while the page stays open, and the page asks before it closes.
import { createListeners } from "../net/listeners.ts";

const waiting = new Map<string, string>();
const { subscribe, notify } = createListeners();

let hasAskedToPersist = false;

export const onStorageTried = subscribe;

export function isAllKept(): boolean {
  return waiting.size === 0;
}

/** A browser that is told to keep nothing throws at the very mention of its storage. */
function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function storeWaiting(): void {
  for (const [key, text] of waiting) {
    attempt((storage) => {
      storage.setItem(key, text);
      waiting.delete(key);
    });
  }
  window.onbeforeunload = isAllKept() ? null : (event) => event.preventDefault();
  notify();
}

export function stored(): Record<string, string> {
  return { ...attempt((storage) => ({ ...storage })), ...Object.fromEntries(waiting) };
}

export function storedAt(key: string): string | undefined {
  return waiting.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;
}

/** Otherwise a browser may clear its storage unasked. Firefox asks its user, and plain HTTP has no way to ask. */
export function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
}

export function keep(key: string, text: string): void {
  waiting.set(key, text);
  storeWaiting();
}

/** For when another tab has stored something newer. */
export function giveUp(key: string): void {
  waiting.delete(key);
  storeWaiting();
}

export function discard(key: string): void {
  attempt((storage) => storage.removeItem(key));
  giveUp(key);
}
