import { type Course, type Hole, holeFormat } from "../course/format.ts";
import { problemsOf } from "../course/problems.ts";
import { courseOf, withPars } from "../course/write.ts";
import { type Solution, solve } from "../solver/solve.ts";
import { suggestTeamPars } from "../teams/pars.ts";
import { DAY_MS, dailyTitle } from "./date.ts";
import { designHole, type SetPieces } from "./design.ts";

/** What the solver may need. Any shorter is too easy, and any longer is tedious. */
const FEWEST_STROKES = 2;
const MOST_STROKES = 4;
/** For each candidate: about half a second. One that takes more is too hard. */
const STEPS = 500_000;
const ATTEMPTS = 50;
/** For each size of team. Half of the editor's plays, since the day's first player is waiting. */
const TEAM_PLAYS = 4;
const TEAM_STEPS = 400_000;

export interface Daily {
  course: Course;
  solution: Solution;
  /** How many candidates were turned down first. */
  rejected: number;
}

/** The solver's first way in is a plain one. Its later trick shots would set a par that nobody can make. */
function* firstSolution(hole: Hole): Generator<void, Solution | undefined, void> {
  for (const { best } of solve(hole, STEPS)) {
    if (best) return best;
    yield;
  }
  return undefined;
}

/** The first of a day's candidates that has no problem and that the solver sinks. Pauses every millisecond or so. */
export function* proveDesign(
  day: number,
  setPieces?: SetPieces,
): Generator<unknown, Omit<Daily, "course"> & { hole: Hole }, void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const hole = holeFormat.parse({ ...designHole(day, attempt, setPieces), par: MOST_STROKES });
    yield;
    if (problemsOf(hole).length > 0) continue;
    yield;
    const solution = yield* firstSolution(hole);
    if (!solution || solution.strokes < FEWEST_STROKES || solution.strokes > MOST_STROKES) continue;
    return { hole: { ...hole, par: solution.suggestedPar }, solution, rejected: attempt };
  }
  throw new Error(`None of ${ATTEMPTS} designs for day ${day} can be played.`);
}

export function* proveDaily(date: string): Generator<unknown, Daily, void> {
  const { hole, ...proof } = yield* proveDesign(Date.parse(date) / DAY_MS);
  return { course: courseOf(dailyTitle(date), "meadow", [hole]), ...proof };
}

/** The date's hole as it is served: proven, and with pars for teams. Pauses as often. */
export function* dailyCourse(date: string): Generator<unknown, Course, void> {
  const { course } = yield* proveDaily(date);
  const hole = course.holes[0] as Hole;
  const teamPars = yield* suggestTeamPars(hole, TEAM_PLAYS, TEAM_STEPS);
  return { ...course, holes: [withPars(hole, hole.par, teamPars)] };
}
