import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shareBase } from "../../net/share-base.ts";
import { words } from "../../text/daily.ts";
import { holeName } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import type { HudState } from "../hud-state.ts";
import "./daily-result.css";

/** A mark for each stroke: green within par and red past it. It gives away nothing of how to play the hole. */
export function resultLines({ daily, hole, card, holeResults, playerResults: team }: HudState): string[] {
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
        {words.copy}
      </Button>
    </div>
  );
}
