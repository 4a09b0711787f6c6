import { parFor } from "@oneball/shared/course/par";
import { strokesOn } from "@oneball/shared/match/scoring";
import type { JSX } from "preact";
import { text } from "../../text/text.ts";
import { Badge } from "../../ui/badge.tsx";
import type { HudState } from "../hud-state.ts";
import "./scorecard.css";

export function signed(over: number): string {
  return over === 0 ? "±0" : over > 0 ? `+${over}` : `−${-over}`;
}

interface ScorecardProps {
  hud: HudState;
  onlyCurrentNine?: boolean;
  /** With this, each finished hole's number is a button. It is given the hole's index. */
  onWatch?(hole: number): void;
}

function Nine({ hud, first, onWatch }: ScorecardProps & { first: number }): JSX.Element {
  const { course, card, holeResults, holeNumber, phase } = hud;
  const players = hud.team.filter(({ connected }) => connected).length;
  const holes = course.holes.slice(first, first + 9).map((hole, index) => {
    const number = first + index + 1;
    const par = card[number - 1]?.par ?? (number === holeNumber ? hud.par : parFor(hole, players));
    return { number, par, score: card[number - 1], now: number === holeNumber && phase !== "finished" };
  });
  const played = card.slice(first, first + 9);

  return (
    <table class="nine">
      <tbody>
        <tr>
          <th scope="row">{text.card.hole}</th>
          {holes.map(({ number, now, score }) => (
            <th key={number} scope="col" class={now ? "now" : ""}>
              {score && onWatch ? (
                <button
                  type="button"
                  aria-label={text.card.watchHole(number)}
                  title={text.card.watchHole(number)}
                  onClick={() => onWatch(number - 1)}
                >
                  {number}
                </button>
              ) : (
                number
              )}
            </th>
          ))}
          <th scope="col">{text.card.total}</th>
        </tr>
        <tr class="muted">
          <th scope="row">{text.card.par}</th>
          {holes.map(({ number, par }) => (
            <td key={number}>{par}</td>
          ))}
          <td>{holes.reduce((sum, { par }) => sum + par, 0)}</td>
        </tr>
        <tr>
          <th scope="row">{text.card.team}</th>
          {holes.map(({ number, par, score }) => (
            <td key={number}>
              {score && (
                <span class={`score ${score.strokes < par ? "under" : score.strokes > par ? "over" : ""}`}>
                  {score.strokes}
                </span>
              )}
            </td>
          ))}
          <td>{played.length > 0 && strokesOn(played)}</td>
        </tr>
        <tr class="sinkers muted">
          <th scope="row">{text.card.sinks}</th>
          {holes.map(({ number, score }) => {
            const sinker = holeResults[number - 1]?.sinker;
            return (
              <td key={number} title={sinker}>
                {score && sinker && <Badge seat={score.sankBy} name={sinker} />}
                <span class="sr-only">{sinker}</span>
              </td>
            );
          })}
          <td />
        </tr>
      </tbody>
    </table>
  );
}

/** As on a paper card, a score under par is ringed and one over par is boxed. */
export function Scorecard({ hud, onlyCurrentNine, onWatch }: ScorecardProps): JSX.Element {
  const nines = Array.from({ length: Math.ceil(hud.course.holes.length / 9) }, (_, nine) => nine);
  const shown = onlyCurrentNine ? [Math.floor((hud.holeNumber - 1) / 9)] : nines;
  return (
    <div class="nines">
      {shown.map((nine) => (
        <Nine key={nine} hud={hud} first={nine * 9} onWatch={onWatch} />
      ))}
      {onWatch && hud.card.length > 0 && <p class="watch-hint muted">{text.card.watchAny}</p>}
    </div>
  );
}

const CREDITS = ["putts", "assists", "sinks"] as const;

export function CreditsTable({ hud: { playerResults: team } }: { hud: HudState }): JSX.Element {
  const isBest = (credit: (typeof CREDITS)[number], count: number): boolean =>
    team.length > 1 && count > 0 && team.every((other) => other[credit] <= count);
  return (
    <table class="credits">
      <thead>
        <tr class="muted">
          <th scope="col">{text.card.player}</th>
          {CREDITS.map((credit) => (
            <th key={credit} scope="col">
              {text.card[credit]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {team.map((teammate) => (
          <tr key={teammate.name}>
            <th scope="row">
              <span class="row">
                <Badge seat={teammate.seat} name={teammate.name} />
                <span class="clip">{teammate.name}</span>
              </span>
            </th>
            {CREDITS.map((credit) => (
              <td key={credit}>
                <span class={credit !== "putts" && isBest(credit, teammate[credit]) ? "best" : ""}>
                  {teammate[credit]}
                </span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
