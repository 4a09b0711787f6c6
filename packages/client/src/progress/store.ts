// This browser's progress. Each tab merges in what the others write, and writes back whatever they lacked.
import { dequal } from "dequal/lite";
import { useLayoutEffect, useState } from "preact/hooks";
import { createListeners } from "../net/listeners.ts";
import { isAllKept, keep, onStorageTried, stored, storedAt } from "../storage/kept.ts";
import { setPreference } from "../storage/preferences.ts";
import { readProgress, writeProgress } from "./file.ts";
import { mergeProgress, NO_PROGRESS, type Progress, type Totals } from "./model.ts";

const KEY = "oneball.progress";
const UNREADABLE = `${KEY}.unreadable.`;

const pageId = Math.random().toString(36).slice(2, 12);
const { subscribe, notify } = createListeners();
let progress: Progress | undefined;
/** Checking a year's progress is slow, so this page's own text is not read again in the middle of a stroke. */
let written: { text: string; progress: Progress } | undefined;

function parse(text: string): Progress | undefined {
  if (text === written?.text) return written.progress;
  try {
    return readProgress(new TextEncoder().encode(text));
  } catch {
    return undefined;
  }
}

/** Brings this page and the storage to the same progress. Text that cannot be read is set aside, never dropped. */
function sync(part: Partial<Progress>): Progress {
  const text = storedAt(KEY);
  const kept = text === undefined ? NO_PROGRESS : parse(text);
  if (text && !kept) keep(UNREADABLE + Date.now(), text);
  progress = mergeProgress(mergeProgress(progress ?? NO_PROGRESS, kept ?? {}), part);
  if (dequal(progress, kept)) return progress;
  written = { text: writeProgress(progress), progress };
  keep(KEY, written.text);
  // The front page asks only whether there is any.
  if (!isAllKept()) setPreference("progress", written.text);
  return progress;
}

export function getProgress(): Progress {
  if (progress) return progress;
  addEventListener("storage", ({ key, newValue }) => {
    // The event's own text, since this tab may have written over it before hearing of it.
    const theirs = key === KEY && newValue && parse(newValue);
    if (theirs) addProgress(theirs);
  });
  return sync({});
}

/** Merges it in. True if any of it was new. */
export function addProgress(part: Partial<Progress>): boolean {
  const before = getProgress();
  const isNew = !dequal(before, mergeProgress(before, part));
  sync(part);
  notify();
  return isNew;
}

export function addToTotal(name: keyof Totals, count = 1): void {
  const own = getProgress().totals[pageId] ?? { saves: 0, assists: 0, aces: 0 };
  addProgress({ totals: { [pageId]: { ...own, [name]: own[name] + count } } });
}

/** What was set aside, as its key in the storage and its text. */
export function unreadableProgress(): [key: string, text: string][] {
  return Object.entries(stored()).filter(([key]) => key.startsWith(UNREADABLE));
}

/** Draws again when the progress changes, or whether it is stored does. */
export function useProgress(): Progress {
  const [, redraw] = useState({});
  useLayoutEffect(() => subscribe(() => redraw({})), []);
  useLayoutEffect(() => onStorageTried(() => redraw({})), []);
  return getProgress();
}
