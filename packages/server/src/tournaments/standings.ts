// Who leads, and when it is over.
import type { Standing, Standings } from "@oneball/shared/protocol/tournament";
import type { Team, Tournament } from "./format.ts";
import { type Clock, holders, isInUse } from "./teams.ts";

function idleFor({ startsAt = Infinity }: Tournament, { activeAt }: Team, { now, upSince }: Clock): number {
  return now - Math.max(activeAt, startsAt, upSince);
}

function isAway(tournament: Tournament, team: Team, clock: Clock): boolean {
  if (team.holes === tournament.holes) return false;
  return holders(team, clock).length === 0 || idleFor(tournament, team, clock) > clock.timeouts.idleTeam;
}

/** Once a team has finished, only those that are still playing are waited for. Before that, all may take a break. */
export function isOver(tournament: Tournament, clock: Clock): boolean {
  const { teams, holes, startsAt } = tournament;
  if (startsAt === undefined) return false;
  const unfinished = teams.filter((team) => team.holes < holes);
  if (unfinished.length < teams.length) return unfinished.every((team) => isAway(tournament, team, clock));
  return teams.every((team) => idleFor(tournament, team, clock) > clock.timeouts.idleTournament);
}

function phaseOf({ startsAt, endedAt }: Tournament, now: number): Standings["phase"] {
  if (endedAt !== undefined) return "ended";
  if (startsAt === undefined) return "gathering";
  return now < startsAt ? "starting" : "playing";
}

type Row = Omit<Standing, "place">;

/** In play, as in golf, by strokes against par however many holes each has played. */
function compareInPlay(a: Row, b: Row): number {
  return Number(!a.holes) - Number(!b.holes) || Number(a.away) - Number(b.away) || a.toPar - b.toPar;
}

/** More holes come first, so that nobody wins by stopping after a good one. */
function compareAtEnd(a: Row, b: Row): number {
  return b.holes - a.holes || a.toPar - b.toPar;
}

export function standingsOf(tournament: Tournament, present: Clock): Standings {
  const { code, mode, course, teamSize, title, holes, startsAt = 0, endedAt } = tournament;
  const clock = { ...present, now: endedAt ?? present.now };
  const phase = phaseOf(tournament, clock.now);
  const rows = tournament.teams.flatMap((team, number): Row[] => {
    if (!isInUse(team, clock)) return [];
    const names = holders(team, clock).map(({ name }) => name);
    const away = phase === "playing" && isAway(tournament, team, clock);
    return [{ team: number, names, holes: team.holes, toPar: team.toPar, away }];
  });
  const compare = phase === "ended" ? compareAtEnd : compareInPlay;
  rows.sort((a, b) => compare(a, b) || b.holes - a.holes);
  const teams = rows.map((row) => ({
    ...row,
    place: row.holes > 0 ? rows.findIndex((other) => compare(other, row) === 0) + 1 : 0,
  }));
  const startsInMs = phase === "starting" ? startsAt - clock.now : undefined;
  return { code, mode, course, teamSize, title, holes, phase, startsInMs, teams };
}
