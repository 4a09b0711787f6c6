// What the server tells of a tournament. No room's code is in it.
import type { RoundMode } from "../match/modes/table.ts";

export const TOURNAMENT_LIMITS = { teams: 32, people: 256, smallestTeam: 2 } as const;

/** A tournament's code begins with this letter, which no room's own code has. */
export const TOURNAMENT_PREFIX = "A";
const CODE_LENGTH = 10;

export function isTournamentCode(code: string): boolean {
  return code.length === CODE_LENGTH && code.startsWith(TOURNAMENT_PREFIX);
}

/** The code of a team's room is its tournament's, and then a secret of its own. */
export function tournamentOfRoom(code: string): string | undefined {
  const start = code.slice(0, CODE_LENGTH);
  return code !== start && isTournamentCode(start) ? start : undefined;
}

export interface TournamentSettings {
  mode: RoundMode;
  /** A course's id. */
  course: string;
  teamSize: number;
}

export interface Standing {
  /** From 0. It gives the team its name and colour. */
  team: number;
  /** From 1, and shared by teams that are level. 0 until the team has finished a hole. */
  place: number;
  /** One for each place that is taken, and empty for someone who has yet to reach the room. */
  names: string[];
  holes: number;
  toPar: number;
  /** Everyone has left, or nobody has putted for a long time. */
  away: boolean;
}

export interface Standings extends TournamentSettings {
  code: string;
  /** Of the course. */
  title: string;
  holes: number;
  phase: "gathering" | "starting" | "playing" | "ended";
  /** While it is starting. */
  startsInMs?: number;
  /** The best first. */
  teams: Standing[];
}

/** A team's number, a team that has nobody yet, or wherever there is a place. */
export type TeamChoice = number | "new" | "any";

/** Told only to the one whose it is. */
export interface Entry {
  team: number;
  room: string;
}
