import { overPar, strokesOn } from "@oneball/shared/match/scoring";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { courseTitle } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Button } from "../../ui/button.tsx";
import { useArmed } from "../../ui/confirm.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { GameProps, HudState } from "../hud-state.ts";
import { CreditsTable, Scorecard, signed } from "./scorecard.tsx";
import type { SheetProps } from "./sheets.ts";

const DailyResult = lazy(async () => (await import("./daily-result.tsx")).DailyResult);
const RoundResult = lazy(async () => (await import("../ranking/round-result.tsx")).RoundResult);

/** The last round that was finished, so that starting the next takes nobody's result away. */
export function useLastRound(hud: HudState): HudState | undefined {
  const last = useRef<HudState | undefined>(undefined);
  if (hud.holeResults.length === hud.course.holes.length) last.current = hud;
  return last.current === hud ? undefined : last.current;
}

interface CardActions {
  /** A hole by its index, or else the last. */
  onWatch(hole?: number): void;
  onAwards(): void;
}

function Result({ session, hud, onWatch, onAwards }: GameProps & Partial<CardActions>): JSX.Element {
  const { course, card, daily } = hud;
  const over = overPar(card);
  return (
    <div class="result scrolls">
      {card.length > 0 && (
        <div class="round-total row">
          <b>{signed(over)}</b>
          <p>
            {text.card.against(over)}
            <span class="muted">
              {text.news.strokes(strokesOn(card))} · <bdi>{courseTitle(course.title)}</bdi>
            </span>
          </p>
          {onAwards && hud.code && hud.phase === "finished" && (
            <Button small onClick={onAwards}>
              {text.card.awards}
            </Button>
          )}
        </div>
      )}
      {daily && card.length > 0 ? (
        <DailyResult session={session} hud={hud} />
      ) : (
        <Scorecard hud={hud} onWatch={hud.code ? onWatch : undefined} />
      )}
      <CreditsTable hud={hud} />
    </div>
  );
}

export function CardDialog(props: SheetProps & CardActions & { lastRound?: HudState }): JSX.Element {
  const { session, hud, lastRound, onOpen, onWatch, onAwards, onLeave, leaveLabel } = props;
  const { phase, isHost, host, code, replayable } = hud;
  const finished = phase === "finished";
  const [showingLast, showLast] = useState(false);
  // The card opens by itself, perhaps under a finger.
  const armed = useArmed();

  return (
    <Dialog wide title={finished ? text.card.finished : text.card.title} onClose={() => onOpen(undefined)}>
      <Result {...{ session, hud, onWatch, onAwards }} />
      {code !== "" && hud.card.length === hud.course.holes.length && (
        <RoundResult optional session={session} hud={hud} onCover={props.onCover} />
      )}
      {finished && !isHost && host && <p class="muted row wrap">{text.card.waiting(host.name)}</p>}
      <div class="dialog-actions">
        {finished && isHost && (
          <Button kind="primary" icon="play" disabled={!armed} onClick={() => session.send("start", {})}>
            {text.card.again}
          </Button>
        )}
        {finished && isHost && code && (
          <Button disabled={!armed} onClick={() => session.send("gather", {})}>
            {text.card.change}
          </Button>
        )}
        {props.tournament && (
          <Button icon="crown" onClick={() => onOpen("standings")}>
            {text.hud.standings}
          </Button>
        )}
        {replayable && (
          <Button icon="again" onClick={() => onWatch()}>
            {text.card.watch}
          </Button>
        )}
        {lastRound && <Button onClick={() => showLast(true)}>{text.card.lastRound}</Button>}
        {finished && !code && <Button onClick={onLeave}>{leaveLabel ?? text.menu.leave}</Button>}
      </div>
      {lastRound && showingLast && (
        <Dialog wide title={text.card.lastRound} onClose={() => showLast(false)}>
          <Result session={session} hud={lastRound} />
        </Dialog>
      )}
    </Dialog>
  );
}
