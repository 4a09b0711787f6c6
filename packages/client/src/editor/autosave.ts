import type { Course } from "@oneball/shared/course/format";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { adoptCourse, type DeskProps } from "./model/desk.ts";
import { findDraft, keyOf, saveDraft } from "./model/drafts.ts";
import { giveUp, isAllKept, onStorageTried } from "./model/storage.ts";

/** A drag is saved when it pauses, not in every frame. */
const QUIET_MS = 250;

/** Keeps the draft in step with the desk, and the desk with other tabs. False while the browser refuses. */
export function useAutosave(id: string, { desk, change }: DeskProps, stored?: Course): boolean {
  const [isKept, setKept] = useState(true);
  const { current: state } = useRef({ desk, saved: stored });
  state.desk = desk;

  function save(): void {
    const { course, hole } = state.desk;
    if (course === state.saved) return;
    saveDraft(id, course, hole);
    state.saved = course;
  }

  function adopt({ key }: StorageEvent): void {
    if (key !== keyOf(id)) return;
    giveUp(key);
    const course = findDraft(id)?.draft?.course;
    state.saved = course;
    if (course) change((desk) => adoptCourse(desk, course));
  }

  useEffect(() => {
    const timer = setTimeout(save, QUIET_MS);
    return () => clearTimeout(timer);
  }, [desk.course]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const look = (): void => setKept(isAllKept());
    const unsubscribe = onStorageTried(look);
    // The course that was on the desk before may just have been refused.
    look();
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", save, { signal: listening.signal });
    addEventListener("pagehide", save, { signal: listening.signal });
    addEventListener("storage", adopt, { signal: listening.signal });
    return () => {
      listening.abort();
      unsubscribe();
      save();
    };
  }, []);
  return isKept;
}
