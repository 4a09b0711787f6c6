import type { Hole } from "@oneball/shared/course/format";
import { isBlank } from "@oneball/shared/course/visible-text";
import { dateInTitle } from "@oneball/shared/daily/date";
import { text } from "./text.ts";

/** A built-in or daily course's words in the player's language. Other people's stay as they wrote them. */
export function translated(english: string): string {
  if (english && isBlank(english)) return text.names.untitled;
  const date = dateInTitle(english);
  return date ? `${text.front.daily} ${date}` : (text.courses.get(english) ?? english);
}

export function holeName(hole: Hole): string {
  return translated(hole.name);
}
