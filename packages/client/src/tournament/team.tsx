import { SEAT_COLOURS } from "@oneball/shared/protocol/people";
import type { JSX } from "preact";
import { tournament as words } from "../text/later.ts";
import { Badge } from "../ui/badge.tsx";

export const teamName = (team: number): string => words.teamNames[team] ?? "";

/** Square, where a player's is round. */
export function TeamBadge({ team }: { team: number }): JSX.Element {
  return (
    <span class="team-badge">
      <Badge seat={team % SEAT_COLOURS.length} name={teamName(team)} />
    </span>
  );
}
