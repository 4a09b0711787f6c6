// The server writes the English into its courses, so that is in the shared package.
import { ALPINE_TEXT } from "@oneball/shared/course/holes/alpine/text";
import { CANYON_TEXT } from "@oneball/shared/course/holes/canyon/text";
import { STATION_TEXT } from "@oneball/shared/course/holes/station/text";
import { COURSE_TITLES, HOLE_TEXT } from "@oneball/shared/course/holes/text";
import { WORKSHOP_TEXT } from "@oneball/shared/course/holes/workshop/text";
import type { GUARDS } from "@oneball/shared/daily/greens";
import { SET_PIECE_TEXT } from "@oneball/shared/daily/text";

export default {
  titles: COURSE_TITLES,
  holes: { ...HOLE_TEXT, ...ALPINE_TEXT, ...WORKSHOP_TEXT, ...CANYON_TEXT, ...STATION_TEXT },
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
