import type { Replay } from "@oneball/shared/replay/format";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigate, redirect } from "../app/navigate.ts";
import { startTask } from "../app/wait.ts";
import type { Session } from "../net/session.ts";
import { explainFileError } from "../text/file-errors/explain.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { pageState } from "../ui/history.ts";
import { useHudState } from "../ui/hud-state.ts";
import { Notice, Waiting } from "../ui/notice.tsx";
import { loadReplay, type Source } from "./load.ts";
import { Screening } from "./screening.tsx";
import { words } from "./words.ts";
import "./replay.css";

interface ViewerProps {
  /** Without one, it asks for a file. */
  source?: Source;
  onClose(): void;
}

type Loaded = { replay: Replay } | { title: string; detail: string; canRetry?: boolean };

function explain(source: Source, error: unknown): Loaded {
  if ("file" in source) return { title: words.unreadable, detail: explainFileError(error) };
  if (source.session.link().name !== "playing")
    return { title: words.offline, detail: words.offlineDetail, canRetry: true };
  console.error(error);
  return { title: words.failed, detail: words.failedDetail, canRetry: true };
}

/** The game goes on underneath. This says so when the others are waiting for the one who is watching. */
function YourPutt({ session, onClose }: { session: Session; onClose(): void }): JSX.Element | false {
  const { hud } = useHudState(session);
  const waitedFor = !!hud?.mayPutt && hud.mode !== "free" && hud.team.length > 1;
  return (
    waitedFor && (
      <Button kind="primary" class="replay-waited" icon="flag" onClick={onClose}>
        {text.prompt.yourPutt}
      </Button>
    )
  );
}

/** Covers its positioned parent, with a canvas and keys of its own. */
export function ReplayViewer({ source, onClose }: ViewerProps): JSX.Element {
  const [loaded, setLoaded] = useState<Loaded>();
  const inRoom = source && "session" in source;
  const closeLabel = inRoom ? words.back : text.home;

  useLayoutEffect(() => {
    if (!source || loaded) return undefined;
    return startTask(
      (cancelled) => loadReplay(source, cancelled),
      (replay) => setLoaded(replay ? { replay } : { title: words.none, detail: words.noneDetail }),
      (error) => setLoaded(explain(source, error)),
    );
  }, [loaded]);

  const shown: Loaded | undefined = source ? loaded : { title: words.open, detail: words.openDetail };
  if (shown && "replay" in shown)
    return (
      <>
        <Screening replay={shown.replay} closeLabel={closeLabel} onClose={onClose} />
        {inRoom && <YourPutt session={source.session} onClose={onClose} />}
      </>
    );
  const close = (
    <Button data-close onClick={onClose}>
      {closeLabel}
    </Button>
  );
  if (!shown) return <Waiting label={words.preparing}>{close}</Waiting>;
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
