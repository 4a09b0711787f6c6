import type { RoundMode } from "@oneball/shared/match/modes/table";

export default {
  modes: {
    turns: ["Take turns", "One putts, the others steer"],
    together: ["All together", "Your arrows make one stroke"],
    free: ["Free for all", "Whoever is first putts"],
    practice: ["Practice", "An open green with no score"],
  } satisfies Record<RoundMode, [title: string, detail: string]>,
};
