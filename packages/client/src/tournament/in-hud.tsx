import type { JSX } from "preact";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { Button } from "../ui/button.tsx";
import { OrganiserButton, type TournamentProps } from "./organiser.tsx";
import { isOrganiser } from "./requests.ts";
import { Status } from "./status.tsx";
import { Score } from "./table.tsx";
import { TeamBadge, teamName } from "./team.tsx";
import "./in-hud.css";

interface InHudProps extends TournamentProps {
  mine: number;
  /** Opens the whole table. */
  onOpen(): void;
}

/** As many as fit across a phone. */
const LEADERS = 3;

/** Beside the warm-up green, in the place of a room's invite. */
export function WaitingPanel({ standings, onChanged, mine, onOpen }: InHudProps): JSX.Element {
  const isGathering = standings.phase === "gathering";
  return (
    <section class="lobby waiting-panel card" aria-label={text.front.tournament}>
      <h2 class="row wrap">
        <TeamBadge team={mine} />
        {words.yourTeam(teamName(mine))}
      </h2>
      <Status standings={standings} />
      {isGathering && !isOrganiser(standings.code) && <p class="muted">{words.waiting}</p>}
      {isGathering && (
        <div class="row spread">
          <Button small onClick={onOpen}>
            {words.changeTeam}
          </Button>
          <OrganiserButton standings={standings} onChanged={onChanged} />
        </div>
      )}
    </section>
  );
}

/** The first few teams. The player's own is always among them. */
export function Leaders({ standings: { teams, holes }, mine, onOpen }: InHudProps): JSX.Element {
  const others = teams.filter(({ team }) => team !== mine).slice(0, LEADERS - 1);
  const shown = teams.filter((standing) => standing.team === mine || others.includes(standing));
  return (
    <button type="button" class="leaders glass" title={text.hud.standings} onClick={onOpen}>
      {shown.map((standing) => (
        <span key={standing.team} class={`row ${standing.team === mine ? "mine" : ""}`}>
          <span class="standing-place">{standing.place || "–"}</span>
          <TeamBadge team={standing.team} />
          <span class="leader-name">{teamName(standing.team)}</span>
          <Score standing={standing} of={holes} />
        </span>
      ))}
    </button>
  );
}
