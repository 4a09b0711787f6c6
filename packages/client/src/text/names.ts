import { text } from "./text.ts";

/** The server names bots, and people who gave no name, in English. */
export function shownName(name: string): string {
  return name.replace(/^Player(?= \d+$)/, text.names.player).replace(/^Bot(?= \d+$)/, text.names.bot);
}

const graphemes = new Intl.Segmenter(undefined, { granularity: "grapheme" });
/** Segmenting is too slow to do for every puck in every frame. */
const initials = new Map<string, string>();

/** The first character, and the number that tells namesakes and bots apart: "B3". */
export function initialOf(name: string): string {
  const known = initials.get(name);
  if (known !== undefined) return known;
  const initial =
    (graphemes.segment(name).containing(0)?.segment.toUpperCase() ?? "") +
    (/ (\d\d?)$/.exec(name)?.[1] ?? "");
  initials.set(name, initial);
  return initial;
}
