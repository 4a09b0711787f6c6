// Who sits where, and what comings, goings and new rounds do to the scorecard: in a room, or in a game in the tab.
import { looksSame } from "../course/visible-text.ts";
import type { Input } from "../match/inputs.ts";
import { NOBODY, SEATS, type World } from "../match/world.ts";
import type { Person } from "./people.ts";
import { createScorecard, noteDeparture, noteResult, type Scorecard } from "./scorecard.ts";

export interface Occupant extends Person {
  /** NOBODY for a spectator. */
  seat: number;
  bot: boolean;
}

export interface Seating<Member extends Occupant = Occupant> {
  /** In the order in which they came. */
  members: Member[];
  /** How many new rounds have been started since the room last opened. */
  round: number;
  scorecard: Scorecard;
}

export function freeSeat({ members }: Pick<Seating, "members">): number {
  const taken = new Set(members.map(({ seat }) => seat));
  return Array.from({ length: SEATS }, (_, seat) => seat).find((seat) => !taken.has(seat)) ?? NOBODY;
}

export function bySeat({ members }: Pick<Seating, "members">): Map<number, Person> {
  return new Map(members.filter(({ seat }) => seat !== NOBODY).map((member) => [member.seat, member]));
}

/** The wanted name or, if it looks like another's, the stem with the first number that does not. */
export function distinctName(others: { name: string }[], stem: string, wanted = `${stem} 1`): string {
  let name = wanted;
  for (let number = 2; others.some((other) => looksSame(other.name, name)); number++)
    name = `${stem} ${number}`;
  return name;
}

export function newBot({ members }: Pick<Seating, "members">, id: string): Omit<Occupant, "seat"> {
  return { sessionId: `bot-${id}`, name: distinctName(members, "Bot"), bot: true };
}

/** Their credits stay on the scorecard. Returns the input that frees their seat, if they had one. */
export function removeMember(seating: Seating, world: World, member: Occupant): Input | undefined {
  seating.members = seating.members.filter((other) => other !== member);
  if (member.seat === NOBODY) return undefined;
  noteDeparture(seating.scorecard, world, member.seat, member.name);
  return { type: "leave", seat: member.seat };
}

/** Call along with submitting a `start` input. */
export function noteNewRound(seating: Seating): void {
  seating.scorecard = createScorecard();
  seating.round++;
}

/** True if a hole has ended since the last call. */
export function scoreHole(seating: Seating, world: World): boolean {
  return noteResult(seating.scorecard, world, (seat) => bySeat(seating).get(seat)?.name ?? "");
}
