import type { Replay } from "@oneball/shared/match/replay/format";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigate } from "../app/navigate.ts";
import type { Session } from "../net/session.ts";
import { explainFileError } from "../text/file-errors/explain.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { pageState } from "../ui/history.ts";
import { Notice, Waiting } from "../ui/notice.tsx";
import { useStanding } from "../ui/standing.ts";
import { loadReplay, type Source } from "./load.ts";
import { Screening } from "./screening.tsx";
import { words } from "./words.ts";
import "./replay.css";

interface ViewerProps {
  /** Without one, it asks for a file. */
  source?: Source;
  onClose(): void;
}

type Loaded = { replay: Replay } | { title: string; detail: string };

async function load(source: Source): Promise<Loaded> {
  try {
    const replay = await loadReplay(source);
    return replay ? { replay } : { title: words.none, detail: words.noneDetail };
  } catch (error) {
    if ("file" in source) return { title: words.unreadable, detail: explainFileError(error) };
    console.error(error);
    return { title: words.failed, detail: words.failedDetail };
  }
}

/** The game goes on underneath. This says so when the others are waiting for the one who is watching. */
function YourPutt({ session, onClose }: { session: Session; onClose(): void }): JSX.Element | false {
  const { standing } = useStanding(session);
  const waitedFor = !!standing?.mayPutt && standing.mode !== "free" && standing.team.length > 1;
  return (
    waitedFor && (
      <Button kind="primary" class="replay-waited" icon="flag" onClick={onClose}>
        {text.prompt.yourPutt}
      </Button>
    )
  );
}

/** Covers its positioned parent, with a canvas and keys of its own. */
export function ReplayViewer({ source: first, onClose }: ViewerProps): JSX.Element {
  const [source, setSource] = useState(first);
  const [loaded, setLoaded] = useState<Loaded>();
  const inRoom = source && "session" in source;
  const closeLabel = inRoom ? words.back : text.home;

  useEffect(() => {
    setLoaded(undefined);
    if (source) load(source).then(setLoaded);
  }, [source]);

  const shown = source ? loaded : { title: words.open, detail: words.openDetail };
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
      {!inRoom && (
        <FileButton kind="primary" onPick={(file) => setSource({ file })}>
          {words.choose}
        </FileButton>
      )}
      {close}
    </Notice>
  );
}

/** `?replay`. A dropped file comes in the history's state, where it also survives a reload. */
export function ReplayPage(): JSX.Element {
  const { file } = Object(pageState());
  return <ReplayViewer source={file instanceof File ? { file } : undefined} onClose={() => navigate("")} />;
}
