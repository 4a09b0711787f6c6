export type ChallengeResult = "open" | "met" | "missed";

/** How a lone player stands with the challenge of the hole in play. */
export interface ChallengeStatus {
  /** Empty if there is none. */
  id: string;
  result: ChallengeResult;
  /** One bit for each coin that the ball has collected. */
  coins: number;
}

export const NO_CHALLENGE: ChallengeStatus = { id: "", result: "open", coins: 0 };

/** Stands where a course's hash is expected, for a course of that challenge's hole alone. */
export function challengeCourse(id: string): string {
  return `challenge:${id}`;
}
