import type { Course, Hole } from "./format.ts";

/** That of the largest listed team that this one is as large as, or else the hole's own. */
export function parFor({ par, teamPars = [] }: Hole, players: number): number {
  let best = { players: 0, par };
  for (const entry of teamPars) if (entry.players <= players && entry.players >= best.players) best = entry;
  return best.par;
}

export function parOf({ holes }: Course, players = 1): number {
  return holes.reduce((sum, hole) => sum + parFor(hole, players), 0);
}
