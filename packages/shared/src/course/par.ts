import type { Course, Hole } from "./format.ts";

export type Pars = Pick<Hole, "par" | "teamPars">;

/** That of the largest listed team that this one is as large as, or else the hole's own. */
export function parFor({ par, teamPars = [] }: Pars, players: number): number {
  let best = { players: 0, par };
  for (const entry of teamPars) if (entry.players <= players && entry.players >= best.players) best = entry;
  return best.par;
}

export function parOf({ holes }: Course, players = 1): number {
  return holes.reduce((sum, hole) => sum + parFor(hole, players), 0);
}

/** A whole course's pars, in the form of one hole's. */
export function parsOf(course: Course): Pars {
  const sizes = new Set(course.holes.flatMap(({ teamPars = [] }) => teamPars.map(({ players }) => players)));
  const teamPars = [...sizes]
    .sort((a, b) => a - b)
    .map((players) => ({ players, par: parOf(course, players) }));
  return { par: parOf(course), ...(teamPars.length > 0 && { teamPars }) };
}
