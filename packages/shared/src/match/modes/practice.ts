import type { ModeRules } from "./mode-rules.ts";

/** An open green with no score. */
export const practice: ModeRules = {
  takesTurns: false,
  combinesAims: false,
  puttsWhileRolling: true,
  scored: false,
  practiceGreen: true,
  botsPutt: "never",
};
