import type { RoundMode } from "@oneball/shared/match/modes/table";
import type { CourseRecords, RecordEntry } from "@oneball/shared/protocol/records";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { startTask } from "../../net/timeout.ts";
import { useFetched } from "../../net/use-fetched.ts";
import { isMissing } from "../../records/requests.ts";
import { ghost as words } from "../../text/later.ts";
import { Tabs } from "../../ui/tabs.tsx";
import { toast } from "../../ui/toast.tsx";
import type { GameProps } from "../hud-state.ts";
import { bestOn, onBestKept } from "./bests.ts";
import { type GhostKind, strokesOf } from "./format.ts";
import { fetchRecordGhost, recordFor } from "./record.ts";
import { sendGhost, useGhost } from "./room-ghost.ts";
import "./choice.css";

export interface GhostChoiceProps extends GameProps {
  courseId: string;
  mode: RoundMode;
  hasRecords: boolean;
}

/** The host chooses the room's ghost from those that there are. The others read what is chosen. */
export function GhostChoice({
  session,
  hud,
  courseId,
  mode,
  hasRecords,
}: GhostChoiceProps): JSX.Element | undefined {
  const { isHost, team } = hud;
  const players = team.length;
  const ghost = useGhost(hud, courseId);
  const [best, setBest] = useState<ReturnType<typeof bestOn>>();
  useLayoutEffect(() => {
    const read = (): void => setBest(bestOn(courseId, players));
    read();
    return onBestKept(read);
  }, [courseId, players]);
  const { answer, retry } = useFetched<CourseRecords>(
    isHost && hasRecords ? `records/${courseId}` : undefined,
  );
  useLayoutEffect(() => session.onResult?.(retry), [session]);
  const record = answer && recordFor(answer.tables, { players, mode });
  /** Of the record's holes, while they are on their way. */
  const [fetched, setFetched] = useState<number>();
  const cancel = useRef<() => void>(undefined);

  function stop(): void {
    cancel.current?.();
    setFetched(undefined);
  }
  useLayoutEffect(() => stop, [courseId]);

  function raceRecord(entry: RecordEntry): void {
    cancel.current = startTask(
      (cancelled) => fetchRecordGhost(courseId, entry, setFetched, cancelled),
      (packed) => {
        stop();
        sendGhost(session, packed);
      },
      (error) => {
        stop();
        toast(isMissing(Object(error).cause) ? words.gone : words.failed);
        retry();
      },
    );
  }

  function choose(kind: GhostKind | "none"): void {
    if (kind === "record" && fetched !== undefined) return;
    stop();
    if (kind === "none") sendGhost(session, "");
    else if (kind === "best" && best) sendGhost(session, best.ghost);
    else if (kind === "record" && record) raceRecord(record);
  }

  if (!isHost) return ghost && <p class="ghost-choice row muted">{words.racing[ghost.kind]}</p>;
  const strokes = { best: best?.strokes, record: record?.strokes };
  if (ghost) strokes[ghost.kind] ??= strokesOf(ghost.holes);
  const labels: [GhostKind | "none", string][] = [["none", words.none]];
  if (strokes.best) labels.push(["best", words.done("best", strokes.best)]);
  if (fetched !== undefined) labels.push(["record", words.fetching(fetched, record?.card.length ?? 1)]);
  else if (strokes.record) labels.push(["record", words.done("record", strokes.record)]);
  if (labels.length === 1) return undefined;
  return (
    <fieldset class="ghost-choice row" aria-label={words.race}>
      <span class="muted" aria-hidden="true">
        {words.race}
      </span>
      <Tabs
        labels={labels}
        chosen={fetched === undefined ? (ghost?.kind ?? "none") : "record"}
        onChoose={choose}
      />
    </fieldset>
  );
}
