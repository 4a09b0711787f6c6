import type { Standings } from "@oneball/shared/protocol/tournament";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { courseTitle } from "../text/holes.ts";
import { tournament as words } from "../text/later.ts";
import { text } from "../text/text.ts";
import { teamName } from "./team.tsx";

/** Counts on between two answers from the server. */
function useSecondsLeft(ms = 0): number {
  const [left, setLeft] = useState(ms);
  useEffect(() => setLeft(ms), [ms]);
  useEffect(() => {
    if (left <= 1000) return;
    const step = left % 1000 || 1000;
    const timer = setTimeout(setLeft, step, left - step);
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil((left || ms) / 1000);
}

function lineOf({ phase, teams, holes }: Standings): string {
  if (phase === "gathering") return words.entered(teams.flatMap(({ names }) => names).length, teams.length);
  if (phase !== "ended")
    return words.finished(teams.filter((team) => team.holes === holes).length, teams.length);
  const [winner, ...others] = teams.filter(({ place }) => place === 1);
  if (!winner) return words.noWinner;
  return others.length > 0 ? words.tie(others.length + 1) : words.winner(teamName(winner.team));
}

/** One line on how far the tournament has come. */
export function Status({ standings }: { standings: Standings }): JSX.Element {
  const seconds = useSecondsLeft(standings.startsInMs);
  const { phase } = standings;
  return (
    <p class="tournament-status" data-phase={phase} role="status">
      {phase === "starting" ? words.startsIn(seconds) : lineOf(standings)}
    </p>
  );
}

export function Settings({ standings: { title, mode, teamSize } }: { standings: Standings }): JSX.Element {
  return (
    <p class="muted">
      <bdi>{courseTitle(title)}</bdi> · {text.modes[mode][0]} · {words.teamsOf(teamSize)}
    </p>
  );
}
