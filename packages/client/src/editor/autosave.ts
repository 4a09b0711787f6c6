import type { Course } from "@oneball/shared/course/format";
import { dequal } from "dequal/lite";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { finishLine } from "./model/commands.ts";
import { findDraft, keyOf, newDraftId, saveDraft } from "./model/drafts.ts";
import { adoptCourse, type DeskProps } from "./model/state.ts";
import { giveUp, isAllKept, onStorageTried } from "./model/storage.ts";

/** A drag is saved when it pauses, not in every frame. */
const QUIET_MS = 250;

export interface Autosave {
  /** The draft's id. */
  id: string;
  /** False while the browser refuses. */
  isKept: boolean;
}

/** Keeps the draft in step with the desk, and the desk with other tabs. `saved` is a course that needs no saving. */
export function useAutosave(firstId: string, { desk, change }: DeskProps, saved?: Course): Autosave {
  const [id, setId] = useState(firstId);
  const [isKept, setKept] = useState(true);
  const { current: state } = useRef({ id, desk, saved });
  state.desk = desk;

  function save(): void {
    // A line that is still being drawn is work too.
    const { course, hole } = finishLine(state.desk);
    if (course === state.saved) return;
    saveDraft(state.id, course, hole);
    state.saved = course;
  }

  function adoptStored(): void {
    const entry = findDraft(state.id);
    const course = entry?.draft?.course;
    if (dequal(course, state.saved)) return;
    state.saved = course;
    if (course) change((desk) => adoptCourse(finishLine(desk), course));
    else if (entry) {
      // A newer Oneball wrote it, in another tab. This tab's work goes on beside it.
      state.id = newDraftId();
      setId(state.id);
      save();
    }
  }

  function followOtherTab({ key }: StorageEvent): void {
    if (key !== keyOf(state.id)) return;
    giveUp(key);
    adoptStored();
  }

  useEffect(() => {
    const timer = setTimeout(save, QUIET_MS);
    return () => clearTimeout(timer);
  }, [desk.course, desk.sketch]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const look = (): void => setKept(isAllKept());
    const unsubscribe = onStorageTried(look);
    // The course that was on the desk before may just have been refused.
    look();
    // A phone may end a hidden page without another word.
    document.addEventListener("visibilitychange", save, { signal });
    addEventListener("pagehide", save, { signal });
    addEventListener("storage", followOtherTab, { signal });
    // A page in the back-forward cache hears nothing from other tabs.
    addEventListener("pageshow", ({ persisted }) => persisted && adoptStored(), { signal });
    return () => {
      listening.abort();
      unsubscribe();
      save();
    };
  }, []);
  return { id, isKept };
}
