// Which hole each challenge is on.
import { BUILT_IN_HOLES } from "../course/built-in.ts";
import type { Hole } from "../course/format.ts";
import { BUILT_IN_TEXT } from "../course/holes/all-text.ts";
import { CHALLENGE_IDS, type ChallengeId } from "./table.ts";

export const CHALLENGE_HOLES = new Map(
  CHALLENGE_IDS.map((id) => [id, BUILT_IN_HOLES.find(({ name }) => name === BUILT_IN_TEXT[id].name) as Hole]),
);

/** Leaves out what a course may change without changing the hole's play for one. */
function playOf({ theme, teamPars, ...hole }: Hole): string {
  return JSON.stringify(hole);
}

/** Of a built-in hole in any course, and not of an edited copy. */
export function challengeIdOf(hole: Hole): ChallengeId | undefined {
  for (const [id, own] of CHALLENGE_HOLES)
    if (own.name === hole.name && playOf(own) === playOf(hole)) return id;
  return undefined;
}
