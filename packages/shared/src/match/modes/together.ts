import type { ModeRules } from "./mode-rules.ts";

/** Everyone's arrows make one stroke. */
export const together: ModeRules = {
  takesTurns: false,
  combinesAims: true,
  puttsWhileRolling: false,
  scored: true,
  practiceGreen: false,
  botsPutt: "withoutPeople",
};
