import type { ModeRules } from "./mode-rules.ts";

/** Whoever is first putts. */
export const free: ModeRules = {
  takesTurns: false,
  combinesAims: false,
  puttsWhileRolling: false,
  scored: true,
  practiceGreen: false,
  botsPutt: "ifPeopleWait",
};
