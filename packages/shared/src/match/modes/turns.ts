import type { ModeRules } from "./mode-rules.ts";

/** One putts and the others steer, seat by seat. */
export const turns: ModeRules = {
  takesTurns: true,
  combinesAims: false,
  puttsWhileRolling: false,
  scored: true,
  practiceGreen: false,
  botsPutt: "withoutPeople",
};
