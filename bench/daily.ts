// A year of daily holes: what it costs to prove them, and whether modelled players can make their pars.
import type { Hole } from "@oneball/shared/course/format";
import { parFor } from "@oneball/shared/course/par";
import { checkCourse } from "@oneball/shared/course/read";
import { type Daily, dailyCourse, proveDaily } from "@oneball/shared/daily/daily";
import { dateInTitle, utcDate } from "@oneball/shared/daily/date";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { playSolution } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { playHole } from "./cooperation/teams.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const DATES = Array.from({ length: 365 }, (_, day) => utcDate(Date.UTC(2027, 0, 1 + day)));
const TEAMS = [1, 2, 4, 8, 16];
/** Clear of the seeds that the pars come from. */
const FIRST_SEED = 1000;

interface Proof {
  hole: Hole;
  /** Milliseconds between pauses. */
  slices: number[];
}

function prove(date: string): Proof {
  const slices: number[] = [];
  let began = performance.now();
  function endSlice(): void {
    slices.push(performance.now() - began);
    began = performance.now();
  }
  const { holes } = finish(dailyCourse(date), endSlice);
  endSlice();
  return { hole: holes[0] as Hole, slices };
}

/** Undefined if it is a valid course of that date, with a par of 3 to 5 that its solution beats by one. */
export function flawIn(date: string, { course, solution }: Daily): string | undefined {
  const hole = checkCourse(JSON.parse(JSON.stringify(course))).holes[0] as Hole;
  const { phase, strokes } = playSolution(hole, solution.inputs).world;
  if (dateInTitle(course.title) !== date) return `Its title is ${course.title}.`;
  if (hole.par < 3 || hole.par > 5) return `Its par is ${hole.par}.`;
  if (phase !== "sunk" || strokes !== hole.par - 1) return `Its solution ends ${phase} after ${strokes}.`;
  return undefined;
}

function rejectedOn(date: string): number {
  const daily = finish(proveDaily(date));
  const flaw = flawIn(date, daily);
  if (flaw) throw new Error(`${date}: ${flaw}`);
  return daily.rejected;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function parRow(size: number, holes: Hole[]): Report["rows"][number] {
  const scores = holes.map((hole, day) => ({
    par: parFor(hole, size),
    strokes: playHole(hole, { size, pucks: "active" }, FIRST_SEED + day).strokes,
  }));
  return {
    team: size,
    "mean par": rounded(sum(scores.map(({ par }) => par)) / holes.length),
    "mean strokes": rounded(sum(scores.map(({ strokes }) => strokes)) / holes.length),
    "par or better": scores.filter(({ par, strokes }) => strokes <= par).length,
    "at the limit": scores.filter((score) => score.strokes >= strokeLimit(score)).length,
  };
}

export async function run(): Promise<Report[]> {
  const proofs = DATES.map(prove);
  const days = proofs.map(({ slices }) => sum(slices));
  const slices = proofs.flatMap((proof) => proof.slices);
  const holes = proofs.map(({ hole }) => hole);
  const cost = {
    days: proofs.length,
    "designs turned down": sum(DATES.map(rejectedOn)),
    "with team pars": holes.filter(({ teamPars }) => teamPars).length,
    "median day, ms": rounded(median(days)),
    "slowest day, ms": rounded(Math.max(...days)),
    "median slice, ms": rounded(median(slices)),
    "99th percentile slice, ms": rounded(percentile(slices, 0.99)),
  };
  return [
    {
      title: "Proving the daily holes of 2027, and finding their team pars",
      method: "The work between the generator's pauses, in one process. A room's patch interval is 50 ms.",
      rows: [cost],
    },
    {
      title: "The daily holes' pars",
      method: "Modelled players play each hole once, in turns. The baseline is the team's own par.",
      rows: TEAMS.map((size) => parRow(size, holes)),
    },
  ];
}
