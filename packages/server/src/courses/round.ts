import type { Round } from "@oneball/shared/match/inputs";
import { type Mode, rulesOf } from "@oneball/shared/match/modes/table";
import { Refused } from "../refused.ts";
import type { Library } from "./library.ts";

/** Practice is always on the practice green, and a match never is. */
export async function roundFor(library: Library, mode: Mode, courseId?: string): Promise<Round> {
  if (rulesOf(mode).practiceGreen) return { ...library.practice, mode };
  const chosen = courseId && courseId !== library.practice.courseId;
  const found = chosen ? await library.find(courseId) : library.standard;
  if (!found) throw new Refused("noCourse");
  return { ...found, mode };
}
