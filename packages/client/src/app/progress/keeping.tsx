// Taking progress to another browser, and what to do when this one does not keep it.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageState } from "../../navigation/history.ts";
import { setAddress } from "../../navigation/navigate.ts";
import { readProgressFile, writeProgress } from "../../progress/file.ts";
import { addProgress, getProgress, unreadableProgress } from "../../progress/store.ts";
import { discard, isAllKept } from "../../storage/kept.ts";
import { explainFileError } from "../../text/file-errors.ts";
import { progress as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/file-button.tsx";

function save(): void {
  download("oneball-progress", writeProgress(getProgress()));
}

export function StorageWarnings(): JSX.Element {
  const [confirmation, ask] = useConfirm();
  return (
    <>
      {!isAllKept() && (
        <div class="progress-warning row" role="alert">
          <p>{words.notKept}</p>
          <Button small onClick={save}>
            {words.save}
          </Button>
        </div>
      )}
      {unreadableProgress().map(([key, content]) => (
        <div key={key} class="progress-warning row" role="alert">
          <p>{words.unreadable}</p>
          <Button small onClick={() => download(key, content)}>
            {words.save}
          </Button>
          <Button
            small
            kind="danger"
            onClick={() => ask({ words: words.discard, onConfirm: () => discard(key) })}
          >
            {words.discard[2]}
          </Button>
        </div>
      ))}
      {confirmation}
    </>
  );
}

/** A file that was opened elsewhere in the game comes in the page's state. */
export function ProgressFile(): JSX.Element {
  const [report, setReport] = useState<{ line: string; failed?: boolean }>();

  function open(file: File): void {
    readProgressFile(file).then(
      (progress) => setReport({ line: addProgress(progress) ? words.merged : words.nothingNew }),
      (error) => setReport({ line: `${explainFileError(error)} ${words.unchanged}`, failed: true }),
    );
  }

  useLayoutEffect(() => {
    const { file } = (pageState() ?? {}) as { file?: File };
    if (!file) return;
    open(file);
    setAddress("?progress=file");
  }, []);

  return (
    <>
      <p class="muted">{words.fileLine}</p>
      <div class="row wrap spread">
        <Button icon={{ path: "M12 4v11M7 11l5 5 5-5M5 20h14" }} onClick={save}>
          {words.save}
        </Button>
        <FileButton onPick={open}>{text.front.openFile}</FileButton>
      </div>
      <div role="status">
        {report && <p class={report.failed ? "progress-warning" : "progress-done"}>{report.line}</p>}
      </div>
    </>
  );
}
