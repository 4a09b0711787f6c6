import { SKINS, type Skin } from "@oneball/shared/protocol/skins";
import { isBuiltIn } from "./keys.ts";
import { type Medal, medalIn, mergeProgress, NO_PROGRESS, type Progress } from "./model.ts";

/** How many medals each skin takes. */
export const UNLOCKS: Record<Skin, { medals: number; onlyGold?: true }> = {
  comet: { medals: 1 },
  bubbles: { medals: 10 },
  sparks: { medals: 25 },
  ribbon: { medals: 50 },
  gold: { medals: 40, onlyGold: true },
};

export type MedalCounts = Record<Medal, number>;

/** Each built-in hole and course, and each daily hole, counts once, with its best medal. */
export function countMedals({ holes, courses, days, lateDays }: Progress): MedalCounts {
  const everyDay = mergeProgress({ ...NO_PROGRESS, days }, { days: lateDays }).days;
  const counts = { none: 0, bronze: 0, silver: 0, gold: 0 };
  for (const [key, bests] of [holes, courses, everyDay].flatMap(Object.entries))
    if (isBuiltIn(key)) counts[medalIn(bests)]++;
  return counts;
}

export function medalsTowards(skin: Skin, { bronze, silver, gold }: MedalCounts): number {
  return UNLOCKS[skin].onlyGold ? gold : bronze + silver + gold;
}

export function unlockedSkins(progress: Progress): Skin[] {
  const counts = countMedals(progress);
  return SKINS.filter((skin) => medalsTowards(skin, counts) >= UNLOCKS[skin].medals);
}
