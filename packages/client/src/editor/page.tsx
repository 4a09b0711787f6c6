import type { Course } from "@oneball/shared/course/format";
import { fileInLink } from "@oneball/shared/course/link";
import { readCourse } from "@oneball/shared/course/read";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { setAddress } from "../app/navigate.ts";
import { explainFileError } from "../text/file-errors/explain.ts";
import { Dialog } from "../ui/dialog.tsx";
import { headOf } from "./dropped.ts";
import { Editor, type Opened } from "./editor.tsx";
import { blankCourse } from "./model/blank.ts";
import { allDrafts, findDraft, newDraftId, type Shelved } from "./model/drafts.ts";
import { words } from "./words/words.ts";

function fresh(course?: Course): Opened {
  return {
    id: newDraftId(),
    course: course ?? blankCourse(words.myCourse, words.blankHole),
    hole: 0,
    isImported: !!course,
  };
}

function reopened(entry?: Shelved): Opened {
  return entry?.draft ? { id: entry.id, ...entry.draft } : fresh();
}

/** The draft that the address names, so that each tab reloads its own; or else the latest. */
function atFirst(): Opened {
  const id = new URLSearchParams(location.search).get("editor");
  return reopened(id ? findDraft(id) : allDrafts()[0]);
}

/** `?editor`, `?editor=DRAFT`, or `?editor#` and the rest of a course link. */
export function EditorPage(): JSX.Element {
  const [link] = useState(location.hash);
  const [opened, open] = useState(atFirst);
  const [fault, setFault] = useState<string>();

  function openBytes(bytes: Promise<Uint8Array>): void {
    bytes
      .then((file) => open(fresh(readCourse(file, "drawable"))))
      .catch((error) => setFault(explainFileError(error)));
  }

  useEffect(() => void (link && openBytes(fileInLink(link))), []);
  useEffect(() => setAddress(`?editor=${opened.id}`), [opened.id]);

  function drop(event: DragEvent): void {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    openBytes(headOf(file));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the list of courses has a button that does the same
    <div class="fill" onDrop={drop}>
      <Editor
        key={opened.id}
        opened={opened}
        openDraft={(id) => open(reopened(findDraft(id)))}
        startDraft={() => open(fresh())}
        openFile={(file) => openBytes(headOf(file))}
      />
      {fault && (
        <Dialog title={words.cannotOpen} onClose={() => setFault(undefined)}>
          <p>{fault}</p>
        </Dialog>
      )}
    </div>
  );
}
