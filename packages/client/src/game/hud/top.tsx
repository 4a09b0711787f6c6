import { rulesOf } from "@oneball/shared/match/modes/table";
import { overPar } from "@oneball/shared/match/scoring";
import type { JSX } from "preact";
import { holeName } from "../../text/holes.ts";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { HudState } from "../hud-state.ts";
import { signed } from "../menus/scorecard.tsx";
import "./team.css";

/** With more players than this, only the putter is named. */
const NAMED_PLAYERS = 5;

/** The hole and the strokes. It opens the scorecard or, in practice, the sliders, or on the warm-up green the choice of round. */
export function HoleSign({ hud, onClick }: { hud: HudState; onClick(): void }): JSX.Element {
  const { hole, holeNumber, course, card, strokes, mode } = hud;
  if (!rulesOf(mode).scored) {
    return (
      <button type="button" class="hole-sign button glass" onClick={onClick}>
        <Icon icon={hud.lobby ? "flag" : "sliders"} />
        {hud.lobby ? holeName(hole) : text.tuning.title}
      </button>
    );
  }
  return (
    <button type="button" class="hole-sign scored button glass" title={text.card.title} onClick={onClick}>
      <span class="hole-number" aria-hidden="true">
        {holeNumber}
      </span>
      <span class="sr-only">{text.hud.hole(holeNumber, course.holes.length)}</span>
      <span class="hole-facts">
        <span class="clip">{holeName(hole)}</span>
        <span class="muted clip">
          {text.hud.par(hud.par)}
          {card.length > 0 && ` · ${text.card.total} ${signed(overPar(card))}`}
        </span>
      </span>
      <span class="hole-strokes">
        <b key={strokes}>{strokes}</b>
        <small>{text.hud.strokes}</small>
      </span>
    </button>
  );
}

export function TeamStrip({ hud }: { hud: HudState }): JSX.Element {
  const { team, me } = hud;
  const spectators = hud.spectators.filter(({ sessionId }) => sessionId !== hud.screen);
  return (
    <ul class={`team ${team.length > NAMED_PLAYERS ? "crowd" : ""}`} aria-label={text.menu.players}>
      {team.map(({ seat, name, marked, connected, skipped }) => (
        <li
          key={seat}
          class={`glass row ${marked ? "marked" : ""} ${connected && !skipped ? "" : "away"} ${seat === me?.seat ? "me" : ""}`}
        >
          <Badge seat={seat} name={name} />
          <span class="clip">{name}</span>
        </li>
      ))}
      {spectators.length > 0 && (
        <li class="glass row onlookers">
          <Icon icon="eye" />
          {spectators.length}
          <b class="sr-only">{text.menu.watching}</b>
        </li>
      )}
    </ul>
  );
}
