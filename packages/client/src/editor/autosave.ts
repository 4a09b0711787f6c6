import type { Course } from "@oneball/shared/course/format";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type DeskProps, editCourse, showHole } from "./model/desk.ts";
import { findDraft, keyOf, saveDraft } from "./model/drafts.ts";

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
    const kept = saveDraft(id, course, hole);
    if (kept) state.saved = course;
    setKept(kept);
  }

  /** The other tab's work comes in as an edit, so undoing brings back what was here. */
  function adopt({ key }: StorageEvent): void {
    if (key !== keyOf(id)) return;
    const course = findDraft(id)?.draft?.course;
    state.saved = course;
    if (!course) return;
    change((desk) => ({
      ...showHole(editCourse(desk, course, "tab"), Math.min(desk.hole, course.holes.length - 1)),
      course,
    }));
  }

  useEffect(() => {
    const timer = setTimeout(save, QUIET_MS);
    return () => clearTimeout(timer);
  }, [desk.course]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", save, { signal: listening.signal });
    addEventListener("pagehide", save, { signal: listening.signal });
    addEventListener("storage", adopt, { signal: listening.signal });
    return () => {
      listening.abort();
      save();
    };
  }, []);
  return isKept;
}
