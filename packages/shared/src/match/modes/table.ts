import { free } from "./free.ts";
import type { ModeRules } from "./mode-rules.ts";
import { practice } from "./practice.ts";
import { together } from "./together.ts";
import { turns } from "./turns.ts";
import { warmup } from "./warmup.ts";

/** By their names on the wire and in files, in the order of the menu. */
const CHOICES = { turns, together, free, practice };
const RULES = { ...CHOICES, warmup };

export type Mode = keyof typeof RULES;
/** A mode that a round can be started in. */
export type RoundMode = keyof typeof CHOICES;
export const MODES = Object.keys(CHOICES) as RoundMode[];

export function rulesOf(mode: Mode): ModeRules {
  return RULES[mode];
}

/** Whether the first to putt takes the stroke, so that nobody is waited for. */
export function anyoneMayPutt(mode: Mode): boolean {
  return !RULES[mode].takesTurns && !RULES[mode].combinesAims;
}

/** Whether the room is gathering on the warm-up green. */
export function isWarmUp(mode: Mode): mode is "warmup" {
  return mode === "warmup";
}
