import type { Hole } from "@oneball/shared/course/format";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../text/editor.ts";
import { language } from "../../text/text.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { ICONS } from "../icons.ts";
import { allDrafts, deleteDraft, type ListedDraft } from "../model/drafts.ts";
import type { EditorProps } from "../model/state.ts";
import { saveAsFile } from "../sharing.ts";
import { Thumbnail } from "./thumbnail.tsx";
import { TitleField } from "./title.tsx";

export interface DraftActions {
  openDraft(id: string): void;
  startDraft(): void;
  openFile(file: File): void;
}

function Entry({
  entry,
  onOpen,
  onDelete,
}: {
  entry: ListedDraft;
  onOpen(): void;
  onDelete(): void;
}): JSX.Element {
  const { draft } = entry;
  return (
    <li class="row">
      {draft ? (
        <button type="button" class="tile" onClick={onOpen}>
          <Thumbnail hole={draft.course.holes[0] as Hole} />
          <span>{draft.course.title}</span>
          <span class="muted">
            {words.summary(draft.course)} · {new Date(draft.savedAt).toLocaleDateString(language)}
          </span>
        </button>
      ) : (
        <Button icon={ICONS.download} title={entry.error} onClick={() => download(entry.id, entry.text)}>
          {words.unreadableDraft}
        </Button>
      )}
      {draft && (
        <IconButton icon={ICONS.download} label={words.saveFile} onClick={() => saveAsFile(draft.course)} />
      )}
      <IconButton icon={ICONS.trash} label={words.remove} onClick={onDelete} />
    </li>
  );
}

interface DraftListProps extends EditorProps, DraftActions {
  /** The draft being edited. */
  id: string;
  onClose(): void;
}

export function DraftListDialog({
  state,
  change,
  id,
  onClose,
  openDraft,
  startDraft,
  openFile,
}: DraftListProps): JSX.Element {
  const [others, setOthers] = useState(() => allDrafts().filter((entry) => entry.id !== id));
  const [confirmation, confirm] = useConfirm();

  function pick(file: File): void {
    onClose();
    openFile(file);
  }

  function askToDelete(entry: ListedDraft): void {
    confirm({
      words: [
        words.askDelete,
        words.askDeleteDetail(entry.draft?.course.title ?? entry.id),
        words.deleteForGood,
      ],
      onConfirm: () => discard(entry),
    });
  }

  function discard(entry: ListedDraft): void {
    deleteDraft(entry.id);
    setOthers(others.filter((other) => other !== entry));
  }

  return (
    <>
      <Dialog title={words.myCourses} onClose={onClose}>
        <TitleField state={state} change={change} />
        <p class="muted">{words.aboutDrafts}</p>
        <div class="buttons">
          <Button icon={ICONS.plus} onClick={startDraft}>
            {words.newCourse}
          </Button>
          <FileButton onPick={pick}>{words.openFile}</FileButton>
        </div>
        <ul class="draft-list stack">
          {others.map((entry) => (
            <Entry
              key={entry.id}
              entry={entry}
              onOpen={() => openDraft(entry.id)}
              onDelete={() => askToDelete(entry)}
            />
          ))}
        </ul>
      </Dialog>
      {confirmation}
    </>
  );
}
