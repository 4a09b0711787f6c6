import type { Hole } from "@oneball/shared/course/format";
import { text } from "./text.ts";

/** A built-in course's words in the player's language. Other people's stay as they wrote them. */
export function translated(english: string): string {
  return text.courses.get(english) ?? english;
}

export function holeName(hole: Hole): string {
  return translated(hole.name);
}
