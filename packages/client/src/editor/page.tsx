import type { Course } from "@oneball/shared/course/format";
import { fileInLink } from "@oneball/shared/course/link";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageState } from "../navigation/history.ts";
import type { EditorPlace } from "../navigation/navigate.ts";
import { words } from "../text/editor.ts";
import { explainFileError } from "../text/file-errors.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Editor } from "./editor.tsx";
import { blankCourse } from "./model/blank.ts";
import { allDrafts, findDraft, newDraftId } from "./model/drafts.ts";
import { courseInFile, imported, type Opened } from "./model/opening.ts";

interface Shown {
  opened?: Opened;
  /** Why what was asked for is not open. */
  notice?: { title: string; detail: string };
}

function blank(): Opened {
  return { id: newDraftId(), course: blankCourse(words.myCourse, words.blankHole), hole: 0, origin: "blank" };
}

function draftNamed(id: string, hole?: number): Shown {
  const entry = findDraft(id);
  if (!entry) return { notice: { title: words.noDraft, detail: words.noDraftDetail } };
  if (!entry.draft)
    return { notice: { title: words.cannotRead, detail: `${entry.error} ${words.cannotReadDetail}` } };
  const { course } = entry.draft;
  return {
    opened: {
      id,
      course,
      hole: Math.min(hole ?? entry.draft.hole, course.holes.length - 1),
      origin: "draft",
    },
  };
}

/** The draft that the address names, so that each tab reloads its own; or else the latest. */
function inAddress(): Shown {
  const place = pageState() as EditorPlace | undefined;
  const id = new URLSearchParams(location.search).get("editor") || allDrafts().find(({ draft }) => draft)?.id;
  const { opened = blank(), notice } = id ? draftNamed(id, place?.hole) : {};
  return { opened, notice: place?.isBlank ? undefined : notice };
}

/** `?editor`, `?editor=DRAFT`, or `?editor#` and the rest of a course link. */
export function EditorPage(): JSX.Element {
  const [{ opened, notice }, setShown] = useState<Shown>(() => (location.hash ? {} : inAddress()));
  const show = (next: Shown): void =>
    setShown((now) => ({ ...next, opened: next.opened ?? now.opened ?? inAddress().opened }));

  function openCourse(reading: Promise<Course>): void {
    reading.then(
      (course) => show({ opened: imported(course) }),
      (error) => show({ notice: { title: words.cannotRead, detail: explainFileError(error) } }),
    );
  }

  useLayoutEffect(() => {
    if (!opened) openCourse(fileInLink(location.hash).then((bytes) => courseInFile(new Blob([bytes]))));
  }, []);

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openCourse(courseInFile(file));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the list of courses has a button that does the same
    <div class="fill" onDrop={drop}>
      {opened && (
        <Editor
          key={opened.id}
          opened={opened}
          openDraft={(id) => show(draftNamed(id))}
          startDraft={() => show({ opened: blank() })}
          openFile={(file) => openCourse(courseInFile(file))}
        />
      )}
      {notice && (
        <Dialog title={notice.title} onClose={() => show({})}>
          <p>{notice.detail}</p>
        </Dialog>
      )}
    </div>
  );
}
