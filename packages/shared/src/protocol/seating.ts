// Who sits where, and what comings, goings and new rounds do to the scorecard: in a room, or in a game in the tab.
import { looksSame } from "../course/visible-text.ts";
import type { Input } from "../match/inputs.ts";
import { NOBODY, playerAt, SEATS, type World } from "../match/world.ts";
import type { Person } from "./people.ts";
import { createScorecard, keepCredits, noteResult, type Scorecard } from "./scorecard.ts";

export interface Occupant extends Person {
  /** NOBODY for a spectator. */
  seat: number;
  bot: boolean;
}

interface Seating {
  members: Occupant[];
}

export function freeSeat({ members }: Seating): number {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: SEATS }, (_, seat) => seat).find((seat) => !taken.has(seat)) ?? NOBODY;
}

export function bySeat({ members }: Seating): Map<number, Person> {
  return new Map(members.filter(({ seat }) => seat !== NOBODY).map((member) => [member.seat, member]));
}

/** The wanted name or, if it looks like another's, the stem with the first number that does not. */
export function distinctName(others: { name: string }[], stem: string, wanted = `${stem} 1`): string {
  let name = wanted;
  for (let number = 2; others.some((other) => looksSame(other.name, name)); number++)
    name = `${stem} ${number}`;
  return name;
}

export function newBot({ members }: Seating, id: string): Omit<Occupant, "seat"> {
  return { sessionId: `bot-${id}`, name: distinctName(members, "Bot"), bot: true };
}

/** Returns the input that frees a seat. Its player's credits stay on the scorecard. */
export function vacateSeat(scorecard: Scorecard, world: World, { seat, name }: Occupant): Input {
  const player = playerAt(world, seat);
  if (player) keepCredits(scorecard, { ...player, name });
  return { type: "leave", seat };
}

export interface Scoring {
  scorecard: Scorecard;
  /** The round that the scorecard is for. */
  scoredRound: number;
  /** In the pause after a hole: the assists of each seat that the scorecard knows of. */
  scoredAssists?: Map<number, number>;
}

/** A touch just before the ball drops is judged after it. True if that has earned an assist since the last call. */
function noteLateAssists(scoring: Scoring, world: World): boolean {
  const known = scoring.scoredAssists;
  const isPause = world.phase === "sunk" || world.phase === "conceded";
  scoring.scoredAssists = isPause
    ? new Map(world.players.map(({ seat, assists }) => [seat, assists]))
    : undefined;
  if (!known || !isPause) return false;
  const late = world.players.filter(({ seat, assists }) => assists > (known.get(seat) ?? assists));
  for (const { seat } of late) {
    const row = scoring.scorecard.team.findLast((row) => row.seat === seat);
    if (row) row.assists++;
  }
  return late.length > 0;
}

/** Call after stepping, with the number of `start` inputs stepped so far. True if a round has begun or a hole has ended, or its credits have changed. */
export function keepScore(scoring: Scoring, seating: Seating, world: World, round: number): boolean {
  const isNewRound = scoring.scoredRound !== round;
  if (isNewRound) [scoring.scorecard, scoring.scoredRound] = [createScorecard(), round];
  const isAmended = noteLateAssists(scoring, world);
  return (
    noteResult(scoring.scorecard, world, (seat) => bySeat(seating).get(seat)?.name ?? "") ||
    isNewRound ||
    isAmended
  );
}
