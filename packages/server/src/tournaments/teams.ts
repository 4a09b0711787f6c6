// Who is on which team. A change that is refused leaves the tournament as it was.
import { type Entry, type TeamChoice, TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import { newCode } from "../codes.ts";
import { Refused } from "../refused.ts";
import type { Timeouts } from "../timeouts.ts";
import type { Entrant, Team, Tournament } from "./format.ts";

export interface Clock {
  now: number;
  /** When this process began. A team is not idle for the time that the server was down. */
  upSince: number;
  timeouts: Timeouts;
}

/** Those who are in the team's room, or on their way to it. */
export function holders({ entrants }: Team, { now, timeouts }: Clock): Entrant[] {
  return entrants.filter(({ inRoom, enteredAt }) => inRoom || now - enteredAt < timeouts.entryHold);
}

export function isInUse(team: Team, clock: Clock): boolean {
  return team.holes > 0 || holders(team, clock).length > 0;
}

export function entryOf({ teams }: Tournament, tokenHash: string): Entry | undefined {
  const team = teams.findIndex(({ entrants }) => entrants.some((one) => one.tokenHash === tokenHash));
  return teams[team] && { team, room: teams[team].room };
}

/** The number of the team to join, which may be the next that is to be made. */
function chooseTeam({ teams, teamSize, holes }: Tournament, choice: TeamChoice, clock: Clock): number {
  const size = (team: Team): number => holders(team, clock).length;
  const open = teams.filter((team) => size(team) < teamSize && team.holes < holes);
  if (typeof choice === "number") {
    if (!open.includes(teams[choice] as Team)) throw new Refused("teamFull");
    return choice;
  }
  const [smallest] = open.filter((team) => size(team) > 0).sort((a, b) => size(a) - size(b));
  const chosen = (choice === "any" && smallest) || teams.find((team) => !isInUse(team, clock));
  if (chosen) return teams.indexOf(chosen);
  if (teams.length >= TOURNAMENT_LIMITS.teams) throw new Refused("tournamentFull");
  return teams.length;
}

/** Whoever has gone can come back until their place is needed. This takes one such place. */
function freePlace(teams: Team[], clock: Clock): void {
  const [gone] = teams.flatMap((team) => team.entrants.filter((one) => !holders(team, clock).includes(one)));
  for (const team of teams) team.entrants = team.entrants.filter((one) => one !== gone);
}

/** Asking twice changes nothing. Until the start, someone who has entered can choose another team. */
export function enter(tournament: Tournament, tokenHash: string, choice: TeamChoice, clock: Clock): Entry {
  const { code, teams, teamSize, startsAt, endedAt } = tournament;
  const former = entryOf(tournament, tokenHash);
  const isAlone = former && holders(teams[former.team] as Team, clock).length === 1;
  const stays = choice === "any" || choice === former?.team || (choice === "new" && isAlone);
  if (former && (stays || startsAt !== undefined)) return former;
  if (endedAt !== undefined) throw new Refused("tournamentOver");

  const others = teams.map((team) => holders(team, clock).filter((one) => one.tokenHash !== tokenHash));
  if (others.flat().length >= TOURNAMENT_LIMITS.people) throw new Refused("tournamentFull");
  const number = chooseTeam(tournament, choice, clock);

  for (const team of teams) team.entrants = team.entrants.filter((one) => one.tokenHash !== tokenHash);
  const team = teams[number] ?? { room: code + newCode(), entrants: [], holes: 0, toPar: 0, activeAt: 0 };
  teams[number] = team;
  if (team.entrants.length >= teamSize) freePlace([team], clock);
  if (teams.flatMap(({ entrants }) => entrants).length >= TOURNAMENT_LIMITS.people) freePlace(teams, clock);
  team.entrants.push({ tokenHash, enteredAt: clock.now, name: "", inRoom: false });
  team.activeAt = clock.now;
  return { team: number, room: team.room };
}

/** What a team's room says of itself. */
export interface TeamReport extends Pick<Team, "holes" | "toPar" | "activeAt"> {
  /** By token hash. */
  names: Map<string, string>;
}

/** The team as its room has it. Those who finish a round stay on its team, wherever they go next. */
export function withReport({ holes }: Tournament, team: Team, { names, ...progress }: TeamReport): Team {
  const entrants = team.entrants.map((entrant) => ({
    ...entrant,
    name: names.get(entrant.tokenHash) ?? entrant.name,
    inRoom: names.has(entrant.tokenHash) || (entrant.inRoom && team.holes === holes),
  }));
  return { ...team, ...progress, entrants, activeAt: Math.max(team.activeAt, progress.activeAt) };
}
