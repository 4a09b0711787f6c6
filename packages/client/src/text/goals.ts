import type { Challenge } from "@oneball/shared/challenges/goals";
import { challenge as words } from "./later.ts";

export function goalOf({ goal, coins }: Challenge): string {
  return words.goals[goal === "coins" && coins?.length === 2 ? "twoCoins" : goal];
}
