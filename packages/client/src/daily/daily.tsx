import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type CourseListing, fetchJson } from "../app/course-list.ts";
import { shareBase } from "../app/info.ts";
import { redirect } from "../app/navigate.ts";
import { startTask } from "../app/wait.ts";
import { words } from "../replay/words.ts";
import { holeName } from "../text/holes.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { copy } from "../ui/copy.ts";
import type { HudState } from "../ui/hud-state.ts";
import { Notice, Waiting } from "../ui/notice.tsx";
import "../replay/replay.css";

/** `?daily` opens a room on today's hole. The room takes its place in the history, so Back does not open another. */
export function DailyPage(): JSX.Element {
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    if (failed) return undefined;
    return startTask(
      (cancelled) => fetchJson<CourseListing>("daily", cancelled),
      ({ id }) => redirect("?room", { course: id }),
      () => setFailed(true),
    );
  }, [failed]);

  if (!failed)
    return (
      <Waiting label={words.daily.preparing}>
        <Button data-close onClick={() => redirect("")}>
          {text.hud.cancel}
        </Button>
      </Waiting>
    );
  return (
    <Notice title={words.daily.failed} detail={text.endings.unreachable[1]}>
      <Button kind="primary" icon="again" onClick={() => setFailed(false)}>
        {text.retry}
      </Button>
      <Button onClick={() => redirect("")}>{text.home}</Button>
    </Notice>
  );
}

/** A mark for each stroke: green within par and red past it. It gives away nothing of how to play the hole. */
export function resultLines({ daily, hole, card, holeResults, playerResults: team }: HudState): string[] {
  const { strokes = 0, par = 0 } = card[0] ?? {};
  const marks = Array.from({ length: strokes }, (_, index) => (index < par ? "🟢" : "🔴")).join("");
  const bots = team.filter(({ bot }) => bot).length;
  const assists = team.reduce((sum, teammate) => sum + teammate.assists, 0);
  return [
    words.daily.heading(daily),
    `${holeName(hole)} · ${text.hud.par(par)}`,
    holeResults[0]?.sunk
      ? `${marks} ${text.news.strokes(strokes)} · ${text.card.against(strokes - par)}`
      : `❌ ${text.news.conceded}`,
    words.daily
      .team(team.length - bots, bots, assists)
      .filter(Boolean)
      .join(" · "),
  ];
}

/** For the final card of a daily hole. */
export function DailyResult({ hud }: { hud: HudState }): JSX.Element {
  const [link, setLink] = useState("");
  useEffect(() => void shareBase().then((base) => setLink(`${base}?daily`)), []);
  const result = [...resultLines(hud), link].join("\n");
  return (
    <div class="daily-result row">
      <p>{result}</p>
      <Button icon="copy" disabled={!link} onClick={() => copy(result)}>
        {words.daily.copy}
      </Button>
    </div>
  );
}
