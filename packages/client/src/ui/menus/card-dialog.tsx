import { dateInTitle } from "@oneball/shared/match/daily/date";
import { overPar } from "@oneball/shared/match/scoring";
import type { JSX } from "preact";
import { translated } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import type { Sheet } from "../hud/hud.tsx";
import { Lazy } from "../lazy.tsx";
import type { PlayProps } from "../play.tsx";
import type { Standing } from "../standing.ts";
import { CreditsTable, Scorecard, signed } from "./scorecard.tsx";

export interface SheetProps extends PlayProps {
  standing: Standing;
  /** Shows another sheet in place of this one, or none. */
  onOpen(sheet: Sheet | undefined): void;
}

export function CardDialog({ session, standing, onOpen, onLeave, leaveLabel }: SheetProps): JSX.Element {
  const { course, card, phase, isHost, host, code } = standing;
  const finished = phase === "finished";
  const over = overPar(course, card);
  const strokes = card.reduce((total, score) => total + score.strokes, 0);

  return (
    <Dialog wide title={finished ? text.card.finished : text.card.title} onClose={() => onOpen(undefined)}>
      {card.length > 0 && (
        <div class="round-total row">
          <b>{signed(over)}</b>
          <p>
            {text.card.against(over)}
            <span class="muted">
              {text.news.strokes(strokes)} · {translated(course.title)}
            </span>
          </p>
        </div>
      )}
      <Scorecard standing={standing} />
      <CreditsTable standing={standing} />
      {finished && dateInTitle(course.title) && (
        <Lazy
          load={() => import("../../replay/daily.tsx").then(({ DailyResult }) => DailyResult)}
          props={{ standing }}
        />
      )}
      {finished && !isHost && host && <p class="muted row wrap">{text.card.waiting(host.name)}</p>}
      <div class="dialog-actions">
        {finished && isHost && (
          <Button autofocus kind="primary" icon="play" onClick={() => session.send("start", {})}>
            {text.card.again}
          </Button>
        )}
        {finished && isHost && code && <Button onClick={() => onOpen("round")}>{text.card.change}</Button>}
        {code && card.length > 0 && (
          <Button icon="again" onClick={() => onOpen("replay")}>
            {text.card.watch}
          </Button>
        )}
        {finished && !code && <Button onClick={onLeave}>{leaveLabel ?? text.menu.leave}</Button>}
      </div>
    </Dialog>
  );
}
