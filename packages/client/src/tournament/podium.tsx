import type { Standings } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { signed } from "../game/menus/scorecard.tsx";
import { tournament as words } from "../text/later.ts";
import { TeamBadge, teamName } from "./team.tsx";
import "./podium.css";

const PLACES = [1, 2, 3];
/** More teams than this on one step are named only in the table. */
const MOST_NAMED = 3;

/** Teams that are level share a step, and the places that they take up have none. */
export function Podium({ standings: { teams } }: { standings: Standings }): JSX.Element | null {
  const steps = PLACES.map((place) => teams.filter((team) => team.place === place));
  if (!steps[0]?.length) return null;
  return (
    <ol class="podium" aria-label={words.podium}>
      {steps.map(
        ([first, ...others]) =>
          first && (
            <li key={first.place} data-place={first.place}>
              <div class={`podium-teams ${others.length >= MOST_NAMED ? "crowd" : ""}`}>
                {[first, ...others].map(({ team }) => (
                  <p key={team}>
                    <TeamBadge team={team} />
                    <span class={others.length >= MOST_NAMED ? "sr-only" : ""}>{teamName(team)}</span>
                  </p>
                ))}
              </div>
              <p class="podium-step">
                <b>{first.place}</b>
                {signed(first.toPar)}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}
