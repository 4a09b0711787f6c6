import type { Challenge } from "@oneball/shared/challenges/goals";
import { onDemand } from "./text.ts";

export const { default: words } = await onDemand.challenge();

export function goalOf({ goal, coins }: Challenge): string {
  return words.goals[goal === "coins" && coins?.length === 2 ? "twoCoins" : goal];
}
