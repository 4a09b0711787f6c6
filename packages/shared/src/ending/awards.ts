import { type Contribution, DEEDS, type Deed } from "../protocol/deeds.ts";

export interface Award {
  name: string;
  seat: number;
  bot: boolean;
  deed: Deed;
  /** Their own count of it, which is above zero. */
  count: number;
}

const TAKING_PART: Deed[] = ["holesPutted", "touches"];
const BEING_THERE: Deed[] = ["holesPlayed"];
/** Nobody gets an award of a later rank who could have one of an earlier. None is for a mistake. */
const RANKS = [
  DEEDS.filter((deed) => !TAKING_PART.includes(deed) && !BEING_THERE.includes(deed)),
  TAKING_PART,
  BEING_THERE,
];

/** Each deed goes to whoever has the most of it among those who are still waiting, until none can. */
function giveAwards(deeds: Deed[], waiting: Set<Contribution>, given: Award[]): void {
  const timesGiven = (deed: Deed): number => given.filter((award) => award.deed === deed).length;
  for (;;) {
    const earned = deeds.filter((deed) => [...waiting].some((row) => row.deeds[deed]));
    const [deed] = earned.sort((a, b) => timesGiven(a) - timesGiven(b));
    if (!deed) return;
    const countOf = (row: Contribution): number => row.deeds[deed] ?? 0;
    const winner = [...waiting].reduce((best, row) => (countOf(row) > countOf(best) ? row : best));
    waiting.delete(winner);
    given.push({ name: winner.name, seat: winner.seat, bot: winner.bot, deed, count: countOf(winner) });
  }
}

/** One for everyone who played, and no two alike while there is a choice. People choose before bots. */
export function awardsOf(contributions: readonly Contribution[]): Award[] {
  const given: Award[] = [];
  for (const bots of [false, true]) {
    const waiting = new Set(contributions.filter(({ bot }) => bot === bots));
    for (const deeds of RANKS) giveAwards(deeds, waiting, given);
  }
  return given;
}
