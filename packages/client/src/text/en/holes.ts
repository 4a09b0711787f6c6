// The server writes the English into its courses, so that is in the shared package.
import { NINES_TEXT } from "@oneball/shared/course/holes/nines-text";
import type { GUARDS } from "@oneball/shared/daily/greens";
import { SET_PIECE_TEXT } from "@oneball/shared/daily/text";

export default {
  holes: NINES_TEXT,
  setPieces: SET_PIECE_TEXT,
  /** Each follows a set piece's name. */
  greens: {
    Bowl: "Bowl",
    Moat: "Moat",
    Beach: "Beach",
    Horseshoe: "Horseshoe",
    Posts: "Posts",
    Moon: "Moon",
    Knoll: "Knoll",
    Mirror: "Mirror",
  } satisfies Record<keyof typeof GUARDS, string>,
};
