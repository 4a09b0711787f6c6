import type { Award } from "@oneball/shared/ending/awards";
import { overPar, strokesOn } from "@oneball/shared/match/scoring";
import { courseTitle } from "../../text/holes.ts";
import { ending as words } from "../../text/later.ts";
import { shownName } from "../../text/names.ts";
import { text } from "../../text/text.ts";
import type { HudState } from "../hud-state.ts";
import { signed } from "../menus/scorecard.tsx";

/** What the screen of awards and its picture both say. */
export interface ResultWords {
  score: string;
  against: string;
  detail: string;
  awards: (Award & { title: string; reason: string })[];
}

export function resultWords({ card, course }: HudState, awards: Award[]): ResultWords {
  const over = overPar(card);
  return {
    score: signed(over),
    against: text.card.against(over),
    detail: `${text.news.strokes(strokesOn(card))} · ${courseTitle(course.title)}`,
    awards: awards.map((award) => {
      const [title, reason] = words.awards(award.count)[award.deed];
      return { ...award, name: shownName(award.name), title, reason };
    }),
  };
}
