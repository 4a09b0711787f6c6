import type { ModeRules } from "./mode-rules.ts";

/** While a room gathers: whoever is first putts, the others steer, and nothing counts. */
export const warmup: ModeRules = {
  takesTurns: false,
  combinesAims: false,
  puttsWhileRolling: false,
  scored: false,
  practiceGreen: false,
  botsPutt: "never",
};
