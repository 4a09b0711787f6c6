import { visibleText } from "@oneball/shared/course/visible-text";
import { ROOM_LIMITS } from "@oneball/shared/protocol/limits";
import { distinctName } from "@oneball/shared/protocol/seating";

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Never in the middle of what shows as one character. */
function shorten(text: string, codePoints: number): string {
  let kept = "";
  for (const { segment } of graphemes.segment(text)) {
    if ([...kept, ...segment].length > codePoints) break;
    kept += segment;
  }
  return kept.trimEnd();
}

/** One line of visible text, with a number after it if it looks like another's, or if nothing was typed. */
export function nameFor(others: { name: string }[], typed: string): string {
  const given = shorten(visibleText(typed), ROOM_LIMITS.nameLength);
  const stem = shorten(given, ROOM_LIMITS.nameLength - " 99".length) || "Player";
  return distinctName(others, stem, given || undefined);
}
