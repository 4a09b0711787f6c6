// A real tournament's page, shown the standings that a screen needs.
import { type Standings, TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import { openTournament } from "../tournament.ts";
import { LONG_TITLE, NAMES } from "./states.ts";
import type { Visitor } from "./visitor.ts";

/** Every team that there can be. Two share third place, and the first team comes last. */
const TEAMS = Array.from({ length: TOURNAMENT_LIMITS.teams }, (_, index) => ({
  team: TOURNAMENT_LIMITS.teams - 1 - index,
  place: index === 3 ? 3 : index + 1,
  names: NAMES.slice(0, 4 + (index % 2)),
  holes: index % 3 ? 18 : 17,
  toPar: (index === 3 ? 2 : index) - 13,
  away: index === 30,
}));

export const TWO_TEAMS = TEAMS.slice(0, 2);
export const TEAM_LISTS = TWO_TEAMS.map(({ names }) => names.join(", "));

/** As its organiser. */
export async function showTournament({ page, url, open }: Visitor, shown: Partial<Standings>, more = "") {
  const { code, secret, standings } = await openTournament(url);
  const json = { ...(await standings()), title: LONG_TITLE, teamSize: 5, teams: TEAMS, ...shown };
  await page.route(`**/tournaments/${code}`, (route) => route.fulfill({ json }));
  await open(`?room=${code}${more}`, { stored: { [`oneball.organiser.${code}`]: secret } });
  return code;
}
