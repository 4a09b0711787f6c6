import { free } from "./free.ts";
import type { ModeRules } from "./mode-rules.ts";
import { practice } from "./practice.ts";
import { together } from "./together.ts";
import { turns } from "./turns.ts";

/** By their names on the wire and in files, in the order of the menu. */
const RULES = { turns, together, free, practice };

export type Mode = keyof typeof RULES;
export const MODES = Object.keys(RULES) as Mode[];

export function rulesOf(mode: Mode): ModeRules {
  return RULES[mode];
}

/** Whether the first to putt takes the stroke, so that nobody is waited for. */
export function anyoneMayPutt(mode: Mode): boolean {
  return !RULES[mode].takesTurns && !RULES[mode].combinesAims;
}
