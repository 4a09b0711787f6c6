import { type CourseListing, listingOf } from "@oneball/shared/course/listing";
import { isWarmUp, MODES, rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { type GameProps, type HudState, isUnderWay } from "../hud-state.ts";
import { ModeChoices } from "../picker/choice.tsx";

const CourseRecords = lazy(async () => (await import("../ranking/course-records.tsx")).CourseRecords);
const CoursePicker = lazy(async () => (await import("../picker/course-picker.tsx")).CoursePicker);

/** Every course that this room has played, so that one that came by a link can be chosen again. */
export function usePlayedCourses({ mode, course, courseId: id }: HudState): CourseListing[] {
  const [played] = useState(() => new Map<string, CourseListing>());
  if (!rulesOf(mode).practiceGreen && !isWarmUp(mode) && !played.has(id))
    played.set(id, listingOf(id, course));
  return [...played.values()];
}

interface RoundPickerProps extends GameProps {
  played: CourseListing[];
  onCover(covered: boolean): void;
  onStarted(): void;
}

export function RoundPicker({ session, hud, played, onCover, onStarted }: RoundPickerProps): JSX.Element {
  const { isHost, host, lobby, nextMode, nextCourseId } = hud;
  const [mode, setMode] = useState(isWarmUp(hud.mode) ? nextMode : hud.mode);
  const [course, setCourse] = useState(
    lobby ? nextCourseId : (played.find(({ id }) => id === hud.courseId) ?? played.at(-1))?.id,
  );
  const [isBusy, setBusy] = useState(false);
  const [confirmation, ask] = useConfirm();
  const players = hud.team.filter(({ connected }) => connected).length;

  // On the warm-up green the others see each choice as it is made.
  useEffect(() => {
    if (isHost && lobby && (mode !== nextMode || course !== nextCourseId))
      session.send("gather", { mode, course });
  }, [mode, course]);

  function start(): void {
    session.send("start", { mode, course });
    onStarted();
  }

  function confirmStart(): void {
    if (isUnderWay(hud) && hud.code) ask({ words: text.confirm.start, onConfirm: start });
    else start();
  }

  return (
    <>
      {!isHost && host && <p class="muted">{text.menu.hostOnly(host.name)}</p>}
      <ModeChoices modes={MODES} value={mode} disabled={!isHost} onChoose={setMode} />
      <CoursePicker
        players={players}
        played={played}
        value={course}
        isLocal={!hud.code}
        disabled={!isHost || rulesOf(mode).practiceGreen}
        onChoose={({ id }) => setCourse(id)}
        onBusy={setBusy}
        renderAfter={(courseId, hasRecords) =>
          hud.code &&
          rulesOf(mode).scored && (
            <CourseRecords optional {...{ session, hud, courseId, hasRecords, mode, onCover }} />
          )
        }
      />
      {isHost && (
        <div class="dialog-actions">
          <Button kind="primary" icon="play" disabled={isBusy} onClick={confirmStart}>
            {lobby ? text.lobby.start : text.menu.start}
          </Button>
        </div>
      )}
      {confirmation}
    </>
  );
}
