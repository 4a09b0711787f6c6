import { MODES, rulesOf } from "@oneball/shared/match/modes/table";
import { SEATS } from "@oneball/shared/match/world";
import { TOURNAMENT_LIMITS } from "@oneball/shared/protocol/tournament";
import { z } from "zod";

export const VERSION = 1;

export const settingsFormat = z.object({
  mode: z.enum(MODES.filter((mode) => rulesOf(mode).scored)).default("turns"),
  course: z.string().max(64).optional(),
  teamSize: z.int().min(TOURNAMENT_LIMITS.smallestTeam).max(SEATS).default(4),
});

// Every time here is in milliseconds since 1970.

const entrant = z.object({
  tokenHash: z.string(),
  enteredAt: z.number(),
  /** These two are as the team's room last reported them. */
  name: z.string(),
  inRoom: z.boolean(),
});

const team = z.object({
  room: z.string(),
  entrants: z.array(entrant).max(SEATS),
  holes: z.int().min(0),
  toPar: z.int(),
  /** About when it last putted, or gained a player. */
  activeAt: z.number(),
});

const tournament = settingsFormat.extend({
  version: z.literal(VERSION),
  code: z.string(),
  secretHash: z.string(),
  course: z.string(),
  title: z.string(),
  holes: z.int().min(1),
  /** A team's place in this list is its number, so none is ever taken out. */
  teams: z.array(team).max(TOURNAMENT_LIMITS.teams),
  startsAt: z.number().optional(),
  endedAt: z.number().optional(),
});

export type Entrant = z.output<typeof entrant>;
export type Team = z.output<typeof team>;
export type Tournament = z.output<typeof tournament>;

/** Undefined for one that is damaged, or of a later version. */
export function readTournament(text: string): Tournament | undefined {
  try {
    return tournament.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
