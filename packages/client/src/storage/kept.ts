// The browser's storage, which may be full or forbidden. What it refuses waits here until there is room,
// so nothing is lost while the page stays open, and the page asks before it closes.

import { createListeners } from "../net/listeners.ts";
import { unlessRefused } from "./unless-refused.ts";

const waiting = new Map<string, string>();
const { subscribe, notify } = createListeners();

let hasAskedToPersist = false;

export const onStorageTried = subscribe;

export function isAllKept(): boolean {
  return waiting.size === 0;
}

function storeWaiting(): void {
  for (const [key, text] of waiting) {
    unlessRefused(() => {
      localStorage.setItem(key, text);
      waiting.delete(key);
    });
  }
  window.onbeforeunload = isAllKept() ? null : (event) => event.preventDefault();
  notify();
}

export function stored(): Record<string, string> {
  return { ...unlessRefused(() => ({ ...localStorage })), ...Object.fromEntries(waiting) };
}

export function storedAt(key: string): string | undefined {
  return waiting.get(key) ?? unlessRefused(() => localStorage.getItem(key)) ?? undefined;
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
  unlessRefused(() => localStorage.removeItem(key));
  giveUp(key);
}
