import type { Round } from "@oneball/shared/match/inputs";
import { isWarmUp, type Mode, rulesOf } from "@oneball/shared/match/modes/table";
import { Refused } from "../refused.ts";
import type { Library } from "./library.ts";

/** Practice and the warm-up are always on their own greens, and a match never is. */
export async function roundFor(library: Library, mode: Mode, courseId?: string): Promise<Round> {
  if (rulesOf(mode).practiceGreen) return { ...library.practice, mode };
  if (isWarmUp(mode)) return { ...library.warmUp, mode };
  const chosen = courseId && courseId !== library.practice.courseId && courseId !== library.warmUp.courseId;
  const found = chosen
    ? (library.challenges.get(courseId) ?? (await library.find(courseId)))
    : library.standard;
  if (!found) throw new Refused("noCourse");
  return { ...found, mode };
}
