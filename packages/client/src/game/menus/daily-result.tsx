import type { RoundResult } from "@oneball/shared/protocol/records";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shareBase } from "../../net/share-base.ts";
import type { Progress } from "../../progress/model.ts";
import { useProgress } from "../../progress/store.ts";
import { streakTo } from "../../progress/streak.ts";
import { holeName } from "../../text/holes.ts";
import { progress as progressWords, daily as words } from "../../text/later.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import type { GameProps, HudState } from "../hud-state.ts";
import { useResult } from "../ranking/use-result.ts";
import "./daily-result.css";

/** The streak is this browser's, and the place the team's. An earlier round has no result any more. */
function standingLine(date: string, progress: Progress, result?: RoundResult): string[] {
  if (result?.late ?? (progress.lateDays[date] && !progress.days[date])) return [progressWords.playedLate];
  const streak = streakTo(progress, date);
  const facts = [
    streak > 0 && `🔥 ${progressWords.streak(streak)}`,
    result && !result.unranked && words.place(result.place, result.results),
  ].filter(Boolean);
  return facts.length > 0 ? [facts.join(" · ")] : [];
}

/** A mark for each stroke: green within par and red past it. It gives away nothing of how to play the hole. */
export function resultLines(hud: HudState, progress: Progress, result?: RoundResult): string[] {
  const { daily, hole, card, holeResults, playerResults: team } = hud;
  const { strokes = 0, par = 0 } = card[0] ?? {};
  const marks = Array.from({ length: strokes }, (_, index) => (index < par ? "🟢" : "🔴")).join("");
  const bots = team.filter(({ bot }) => bot).length;
  const assists = team.reduce((sum, teammate) => sum + teammate.assists, 0);
  return [
    words.heading(daily),
    `${holeName(hole)} · ${text.hud.par(par)}`,
    holeResults[0]?.sunk
      ? `${marks} ${text.news.strokes(strokes)} · ${text.card.against(strokes - par)}`
      : `❌ ${text.news.conceded}`,
    words
      .team(team.length - bots, bots, assists)
      .filter(Boolean)
      .join(" · "),
    ...standingLine(daily, progress, result),
  ];
}

/** For the final card of a daily hole. */
export function DailyResult({ session, hud }: GameProps): JSX.Element {
  const ranked = useResult(session, hud);
  const [base, setBase] = useState("");
  useEffect(() => void shareBase().then(setBase), []);
  const link = base && `${base}?daily${ranked?.late ? `=${hud.daily}` : ""}`;
  const result = [...resultLines(hud, useProgress(), ranked), link].join("\n");
  return (
    <div class="daily-result boxed row">
      <p>{result}</p>
      <Button icon="copy" disabled={!link} onClick={() => copy(result)}>
        {words.copy}
      </Button>
    </div>
  );
}
