import { parFor, parsOf } from "@oneball/shared/course/par";
import { isWarmUp, MODES, rulesOf } from "@oneball/shared/match/modes/table";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type CourseListing, fetchCourseList, fetchJson } from "../../net/http.ts";
import type { Session } from "../../net/session.ts";
import { courseTitle } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useConfirm } from "../../ui/confirm.tsx";
import { type HudState, isUnderWay } from "../hud-state.ts";

interface ChoiceProps {
  group: string;
  title: string;
  detail: string;
  checked: boolean;
  onChoose(): void;
}

function Choice({ group, title, detail, checked, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <span>{title}</span>
      <span class="muted">{detail}</span>
    </label>
  );
}

/** Every course that this room has played, so that one that came by a link can be chosen again. */
export function usePlayedCourses({ mode, course, courseId: id }: HudState): CourseListing[] {
  const [played] = useState(() => new Map<string, CourseListing>());
  if (!rulesOf(mode).practiceGreen && !isWarmUp(mode) && !played.has(id))
    played.set(id, { id, title: course.title, holes: course.holes.length, ...parsOf(course) });
  return [...played.values()];
}

/** Those, the server's courses and the day's hole. */
function useCourseList(code: string, played: CourseListing[]): CourseListing[] {
  const [served, setServed] = useState<CourseListing[]>([]);
  const [daily, setDaily] = useState<CourseListing[]>([]);
  useEffect(() => {
    if (!code) return;
    // If these fail, the course in play can still be chosen.
    fetchCourseList().then(setServed, () => {});
    fetchJson<CourseListing>("daily").then(
      (listing) => setDaily([{ ...listing, title: text.front.daily, holes: 1 }]),
      () => {},
    );
  }, [code]);

  const courses = [...served, ...daily];
  return [...played.filter(({ id }) => !courses.some((listing) => listing.id === id)), ...courses];
}

interface RoundPickerProps {
  session: Session;
  hud: HudState;
  played: CourseListing[];
  onStarted(): void;
}

export function RoundPicker({ session, hud, played, onStarted }: RoundPickerProps): JSX.Element {
  const { isHost, host } = hud;
  const courses = useCourseList(hud.code, played);
  const [mode, setMode] = useState(isWarmUp(hud.mode) ? "turns" : hud.mode);
  const [picked, setPicked] = useState(hud.courseId);
  const [confirmation, ask] = useConfirm();
  const players = hud.team.filter(({ connected }) => connected).length;
  const course = (courses.find(({ id }) => id === picked) ?? courses[0])?.id;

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
      <fieldset class="choices" disabled={!isHost}>
        <legend>{text.menu.mode}</legend>
        {MODES.map((name) => (
          <Choice
            key={name}
            group="mode"
            title={text.modes[name][0]}
            detail={text.modes[name][1]}
            checked={name === mode}
            onChoose={() => setMode(name)}
          />
        ))}
      </fieldset>
      <fieldset class="choices" disabled={!isHost || rulesOf(mode).practiceGreen}>
        <legend>{text.menu.course}</legend>
        {courses.map(({ id, title, holes, ...pars }) => (
          <Choice
            key={id}
            group="course"
            title={courseTitle(title)}
            detail={text.menu.courseFacts(holes, parFor(pars, players))}
            checked={id === course && !rulesOf(mode).practiceGreen}
            onChoose={() => setPicked(id)}
          />
        ))}
      </fieldset>
      {isHost && (
        <div class="dialog-actions">
          <Button kind="primary" icon="play" onClick={confirmStart}>
            {text.menu.start}
          </Button>
        </div>
      )}
      {confirmation}
    </>
  );
}
