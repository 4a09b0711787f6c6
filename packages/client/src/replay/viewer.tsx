import type { Replay } from "@oneball/shared/replay/format";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageState } from "../navigation/history.ts";
import { navigate, redirect } from "../navigation/navigate.ts";
import { startTask } from "../net/timeout.ts";
import { explainFileError } from "../text/file-errors.ts";
import { replay as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";
import { loadReplay, type Source } from "./load.ts";
import { Playback } from "./playback.tsx";
import "./replay.css";

interface ViewerProps {
  /** Without one, it asks for a file. */
  source?: Source;
  onClose(): void;
  /** Shown over the replay. */
  children?: ComponentChildren;
}

type Loaded = { replay: Replay } | { title: string; detail: string; canRetry?: boolean };

function explain(source: Source, error: unknown): Loaded {
  if ("file" in source) return { title: words.unreadable, detail: explainFileError(error) };
  if (source.session.link().name !== "playing")
    return { title: words.offline, detail: words.offlineDetail, canRetry: true };
  console.error(error);
  return { title: words.failed, detail: words.failedDetail, canRetry: true };
}

/** Covers its positioned parent, with a canvas and keys of its own. */
export function ReplayViewer({ source, onClose, children }: ViewerProps): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded>();
  const [share, setShare] = useState(0);
  const inRoom = source && "session" in source;
  const closeLabel = inRoom ? words.back : text.home;

  useLayoutEffect(() => {
    if (!source || loaded) return undefined;
    return startTask(
      (cancelled) => loadReplay(source, setShare, cancelled),
      (replay) => setLoaded(replay ? { replay } : { title: words.none, detail: words.noneDetail }),
      (error) => setLoaded(explain(source, error)),
    );
  }, [loaded]);

  const shown: Loaded | undefined = source ? loaded : { title: words.open, detail: words.openDetail };
  if (shown && "replay" in shown)
    return (
      <>
        <Playback
          replay={shown.replay}
          file={inRoom ? undefined : source?.file}
          closeLabel={closeLabel}
          onClose={onClose}
        />
        {children}
      </>
    );
  const close = (
    <Button data-close onClick={onClose}>
      {closeLabel}
    </Button>
  );
  if (!shown)
    return (
      <Waiting label={words.preparing}>
        {!inRoom && <progress class="replay-progress" aria-label={words.preparing} value={share} />}
        {close}
      </Waiting>
    );
  return (
    <Notice {...shown}>
      {shown.canRetry && (
        <Button kind="primary" icon="again" onClick={() => setLoaded(undefined)}>
          {text.retry}
        </Button>
      )}
      {!inRoom && (
        <FileButton kind="primary" onPick={(file) => redirect("?replay", { file })}>
          {words.choose}
        </FileButton>
      )}
      {close}
    </Notice>
  );
}

/** `?replay`. The file comes in the history's state, where it also survives a reload. */
export function ReplayPage(): JSX.Element {
  const { file } = Object(pageState());
  return <ReplayViewer source={file instanceof File ? { file } : undefined} onClose={() => navigate("")} />;
}
