import { NINES_TEXT } from "./nines-text.ts";
import { HOLE_TEXT } from "./text.ts";

/** The name and hint of every built-in hole and green, by its id. */
export const BUILT_IN_TEXT = { ...HOLE_TEXT, ...NINES_TEXT };
