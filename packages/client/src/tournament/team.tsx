import { SEAT_COLOURS } from "@oneball/shared/protocol/people";
import type { JSX } from "preact";
import { words } from "../text/tournament.ts";
import { Badge } from "../ui/badge.tsx";

export const teamName = (team: number): string => words.teamNames[team] ?? "";

/** Two teams that share a colour differ in their initial. */
export function TeamBadge({ team }: { team: number }): JSX.Element {
  return <Badge seat={team % SEAT_COLOURS.length} name={teamName(team)} />;
}
