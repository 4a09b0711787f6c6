import { ALPINE_TEXT } from "./alpine/text.ts";
import { CANYON_TEXT } from "./canyon/text.ts";
import { STATION_TEXT } from "./station/text.ts";
import { HOLE_TEXT } from "./text.ts";
import { WORKSHOP_TEXT } from "./workshop/text.ts";

/** The name and hint of every built-in hole and green, by its id. */
export const BUILT_IN_TEXT = {
  ...HOLE_TEXT,
  ...ALPINE_TEXT,
  ...WORKSHOP_TEXT,
  ...CANYON_TEXT,
  ...STATION_TEXT,
};
