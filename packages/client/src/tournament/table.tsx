import type { Standing, Standings, TeamChoice } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { signed } from "../game/menus/scorecard.tsx";
import { tournament as words } from "../text/later.ts";
import { shownName } from "../text/names.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { TeamBadge, teamName } from "./team.tsx";
import "./table.css";

function namesOf({ names }: Standing): string {
  return names.filter(Boolean).map(shownName).join(", ");
}

/** Holes played, and strokes against par. */
export function Score({ standing: { holes, toPar }, of }: { standing: Standing; of: number }): JSX.Element {
  return (
    <>
      <span class="standing-holes" aria-hidden="true">
        {holes === of ? <Icon icon="check" /> : `${holes}/${of}`}
      </span>
      <span class="sr-only">{words.holesPlayed(holes, of)}</span>
      <b class="standing-score">{signed(toPar)}</b>
    </>
  );
}

interface TableProps {
  standings: Standings;
  /** The reader's team. */
  mine?: number;
  /** With this, a team that has a free place has a button. */
  onChoose?(choice: TeamChoice): void;
}

export function Table({ standings, mine, onChoose }: TableProps): JSX.Element {
  const { teams, teamSize, holes, phase } = standings;
  const isScored = phase === "playing" || phase === "ended";
  return (
    <ol
      tabIndex={teams.length > 0 ? 0 : undefined}
      class="standings"
      aria-label={isScored ? text.hud.standings : words.teams}
    >
      {teams.map((standing) => {
        const { team, place, names, away } = standing;
        const isOpen = team !== mine && names.length < teamSize && standing.holes < holes;
        return (
          <li key={team} class="row" aria-current={team === mine}>
            {isScored && <b class="standing-place">{place || "–"}</b>}
            <TeamBadge team={team} />
            <span class="standing-team">
              <b>{teamName(team)}</b>
              <bdi class="muted clip">{away ? words.away : namesOf(standing)}</bdi>
            </span>
            {isScored ? (
              <Score standing={standing} of={holes} />
            ) : (
              <span class="standing-size">{`${names.length}/${teamSize}`}</span>
            )}
            {onChoose && (
              <Button
                small
                disabled={!isOpen}
                aria-label={words.joinTeam(teamName(team))}
                onClick={() => onChoose(team)}
              >
                {words.join}
              </Button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
