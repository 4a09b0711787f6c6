import { ALPINE_TEXT } from "./alpine/text.ts";
import { CANYON_TEXT } from "./canyon/text.ts";
import { STATION_TEXT } from "./station/text.ts";
import { WORKSHOP_TEXT } from "./workshop/text.ts";

/** The name and hint of every built-in hole that is not on the islands, by its id. */
export const NINES_TEXT = { ...ALPINE_TEXT, ...WORKSHOP_TEXT, ...CANYON_TEXT, ...STATION_TEXT };
