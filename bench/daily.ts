// A year of daily holes: what it costs to prove them, and whether modelled hands can make their pars.
import type { Hole } from "@oneball/shared/course/format";
import { proveDaily } from "@oneball/shared/daily/daily";
import { utcDate } from "@oneball/shared/daily/date";
import { playHole } from "./cooperation/teams.ts";
import { median, percentile, type Report, rounded } from "./report.ts";

const DATES = Array.from({ length: 365 }, (_, day) => utcDate(Date.UTC(2027, 0, 1 + day)));
const TEAMS = [1, 3];

interface Proof {
  hole: Hole;
  rejected: number;
  /** Milliseconds between pauses. */
  slices: number[];
}

function prove(date: string): Proof {
  const slices: number[] = [];
  const steps = proveDaily(date);
  for (;;) {
    const began = performance.now();
    const { done, value } = steps.next();
    slices.push(performance.now() - began);
    if (done) return { hole: value.course.holes[0] as Hole, rejected: value.rejected, slices };
  }
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function parRow(par: number, holes: Hole[]): Report["rows"][number] {
  const row: Report["rows"][number] = { par, holes: holes.length };
  for (const size of TEAMS) {
    const strokes = holes.map((hole, seed) => playHole(hole, { size, pucks: "active" }, seed).strokes);
    row[`team of ${size}: strokes`] = rounded(sum(strokes) / holes.length);
    row[`team of ${size}: par or better`] = strokes.filter((count) => count <= par).length;
    row[`team of ${size}: at the limit`] = strokes.filter((count) => count >= par + 5).length;
  }
  return row;
}

export async function run(): Promise<Report[]> {
  const proofs = DATES.map(prove);
  const days = proofs.map(({ slices }) => sum(slices));
  const slices = proofs.flatMap((proof) => proof.slices);
  const holes = proofs.map(({ hole }) => hole);
  const cost = {
    days: proofs.length,
    "designs turned down": sum(proofs.map(({ rejected }) => rejected)),
    "median day, ms": rounded(median(days)),
    "slowest day, ms": rounded(Math.max(...days)),
    "median slice, ms": rounded(median(slices)),
    "99th percentile slice, ms": rounded(percentile(slices, 0.99)),
  };
  return [
    {
      title: "Proving the daily holes of 2027",
      method: "The work between the generator's pauses, in one process. A room's beat is 50 ms.",
      rows: [cost],
    },
    {
      title: "The daily holes' pars",
      method: "Modelled hands play each hole once, in turns. The baseline is the par.",
      rows: [3, 4, 5].map((par) =>
        parRow(
          par,
          holes.filter((hole) => hole.par === par),
        ),
      ),
    },
  ];
}
