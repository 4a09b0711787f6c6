import type { RecordEntry } from "@oneball/shared/protocol/records";
import type { Replay } from "@oneball/shared/replay/format";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useFetched } from "../net/use-fetched.ts";
import { Playback } from "../replay/playback.tsx";
import { replay as replayWords, records as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useModal } from "../ui/dialog.tsx";
import { Notice, Waiting } from "../ui/notice.tsx";
import { BEFORE, NEXT } from "./icons.ts";
import { isMissing, replayPath } from "./requests.ts";
import "../replay/replay.css";

interface WatchProps {
  courseId: string;
  entry: RecordEntry;
  onCover?(covered: boolean): void;
  /** The server no longer has the entry. */
  onGone(): void;
  onClose(): void;
}

/** A record in the replay viewer, one hole after another, over whatever else is open. */
export function Watch({ courseId, entry, onCover, onGone, onClose }: WatchProps): JSX.Element {
  const modal = useModal(onClose);
  const { replays, name } = entry;
  const [index, setIndex] = useState(0);
  const { answer: replay, failure, retry } = useFetched<Replay>(replayPath(courseId, entry, replays[index]));
  const [isGone, isLast] = [isMissing(failure), index === replays.length - 1];
  useEffect(() => void (isGone && onGone()), [isGone]);
  useLayoutEffect(() => {
    onCover?.(true);
    return () => onCover?.(false);
  }, []);

  const close = (
    <Button data-close onClick={onClose}>
      {words.back}
    </Button>
  );
  return (
    <dialog {...modal} class="record-watch" aria-label={words.watch(name)}>
      {replay && (
        <Playback
          key={index}
          replay={replay}
          title={name}
          closeLabel={words.back}
          onClose={onClose}
          onEnd={() => isLast || setIndex(index + 1)}
        />
      )}
      {!replay && failure === undefined && <Waiting label={replayWords.preparing}>{close}</Waiting>}
      {isGone && <Notice title={words.gone}>{close}</Notice>}
      {failure !== undefined && !isGone && (
        <Notice title={replayWords.failed}>
          <Button kind="primary" icon="again" onClick={retry}>
            {text.retry}
          </Button>
          {close}
        </Notice>
      )}
      {replays.length > 1 && !isGone && (
        <div class="record-holes row">
          <IconButton
            kind="glass"
            icon={BEFORE}
            label={words.holeSteps[0] as string}
            disabled={index === 0}
            onClick={() => setIndex(index - 1)}
          />
          <IconButton
            kind="glass"
            icon={NEXT}
            label={words.holeSteps[1] as string}
            disabled={isLast}
            onClick={() => setIndex(index + 1)}
          />
        </div>
      )}
    </dialog>
  );
}
