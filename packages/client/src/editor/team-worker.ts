// Plays a hole with modelled teams of some sizes, one size after another.
import type { Hole } from "@oneball/shared/course/format";
import { playTeam, type TeamPlays } from "@oneball/shared/teams/pars";

export interface TeamJob {
  hole: Hole;
  sizes: number[];
}

export interface TeamReport {
  players: number;
  played: TeamPlays;
}

addEventListener("message", ({ data: { hole, sizes } }: MessageEvent<TeamJob>) => {
  for (const players of sizes) {
    let percent = 0;
    for (const played of playTeam(hole, players)) {
      if (!played.scores && 100 * played.share < percent + 1) continue;
      percent = 100 * played.share;
      postMessage({ players, played } satisfies TeamReport);
    }
  }
});
