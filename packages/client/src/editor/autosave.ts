import type { Course } from "@oneball/shared/course/format";
import { dequal } from "dequal/lite";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { giveUp, isAllKept, onStorageTried } from "../storage/kept.ts";
import { finishLine } from "./model/commands.ts";
import { findDraft, keyOf, newDraftId, saveDraft } from "./model/drafts.ts";
import { adoptCourse, type EditorProps } from "./model/state.ts";

/** A drag is saved when it pauses, not in every frame. */
const QUIET_MS = 250;

export interface Autosave {
  /** The draft's id. */
  id: string;
  /** False while the browser refuses. */
  isKept: boolean;
}

/** Keeps the draft in step with the editor, and the editor with other tabs. `saved` is a course that needs no saving. */
export function useAutosave(firstId: string, { state, change }: EditorProps, saved?: Course): Autosave {
  const [id, setId] = useState(firstId);
  const [isKept, setKept] = useState(true);
  const { current: latest } = useRef({ id, state, saved });
  latest.state = state;

  function save(): void {
    // A line that is still being drawn is work too.
    const { course, hole } = finishLine(latest.state);
    if (course === latest.saved) return;
    saveDraft(latest.id, course, hole);
    latest.saved = course;
  }

  function adoptStored(): void {
    const entry = findDraft(latest.id);
    const course = entry?.draft?.course;
    if (dequal(course, latest.saved)) return;
    latest.saved = course;
    if (course) change((state) => adoptCourse(finishLine(state), course));
    else if (entry) {
      // A newer Oneball wrote it, in another tab. This tab's work goes on beside it.
      latest.id = newDraftId();
      setId(latest.id);
      save();
    }
  }

  function followOtherTab({ key }: StorageEvent): void {
    if (key !== keyOf(latest.id)) return;
    giveUp(key);
    adoptStored();
  }

  useEffect(() => {
    const timer = setTimeout(save, QUIET_MS);
    return () => clearTimeout(timer);
  }, [state.course, state.sketch]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const look = (): void => setKept(isAllKept());
    const unsubscribe = onStorageTried(look);
    // The course that was being edited before may just have been refused.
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
