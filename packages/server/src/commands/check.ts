import type { Course, Hole } from "@oneball/shared/course/format";
import { problemsOf } from "@oneball/shared/course/problems";
import { describeProblem } from "@oneball/shared/course/read";
import { quote } from "@oneball/shared/course/reading";
import { withPars } from "@oneball/shared/course/write";
import { GIVE_UP } from "@oneball/shared/match/scoring";
import type { Vec } from "@oneball/shared/motion/exact";
import { isBlocking } from "@oneball/shared/obstacles/causes";
import {
  MOST_STROKES,
  type Progress,
  SOLVER_STEPS,
  type Solution,
  solve,
} from "@oneball/shared/solver/solve";
import { findTraps } from "@oneball/shared/solver/traps";
import { finish } from "@oneball/shared/tasks/run";
import { suggestTeamPars, TEAM_PLAYS, type TeamPars } from "@oneball/shared/teams/pars";
import { type Command, InvalidArgumentError } from "commander";
import { readCourseFile } from "../courses/folder.ts";

const UNPROVEN = 1;
const INVALID = 2;
/** Between two updates of the progress line, in steps: a few a second. */
const PROGRESS_STEPS = 200_000;

interface Options {
  json?: boolean;
  steps: number;
}

interface Suggestion {
  par: number;
  teamPars: TeamPars;
  /** The budget ran out before the modelled teams had all played. */
  cutShort: boolean;
}

interface HoleReport {
  name: string;
  par: number;
  /** A hole with a fault is not played. */
  faults: string[];
  warnings: string[];
  /** Whether the solver sank it in par or fewer. */
  proven: boolean;
  steps: number;
  solution: Solution | null;
  stoppedBy: Progress["stoppedBy"] | null;
  /** A spot in each place that no putt leaves. Each also has a warning. */
  traps: Vec[];
  /** False if the budget ran out first. */
  searchedForTraps: boolean;
  /** Null if the solver found no way to the cup. */
  suggestion: Suggestion | null;
}

function parseSteps(text: string): number {
  if (!/^[1-9]\d{0,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

/** On a terminal, one line that is drawn over. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function solveWithProgress(hole: Hole, label: string, budget: number): Progress {
  let shown = -Infinity;
  const result = finish(solve(hole, budget), ({ steps, best }) => {
    if (steps < shown + PROGRESS_STEPS) return;
    shown = steps;
    const soFar = best ? `, sunk in ${best.strokes} so far` : "";
    showProgress(`${label}: ${Math.floor((100 * steps) / budget)}% of the budget${soFar}`);
  });
  showProgress("");
  return result;
}

function trapsIn(hole: Hole, label: string, budget: number): Pick<HoleReport, "traps" | "searchedForTraps"> {
  showProgress(`${label}: looking for places that no putt leaves`);
  const traps: Vec[] = [];
  let left = budget;
  for (const steps of findTraps(hole, traps)) {
    left -= steps;
    if (left < 0) break;
  }
  showProgress("");
  return { traps, searchedForTraps: left >= 0 };
}

function suggestWithProgress(hole: Hole, par: number, label: string, budget: number): Suggestion {
  let suggestion: Suggestion = { par, teamPars: [], cutShort: false };
  let shown = -1;
  for (const { share, pars, cutShort } of suggestTeamPars(withPars(hole, par), TEAM_PLAYS, budget)) {
    suggestion = { par, teamPars: pars, cutShort };
    const percent = Math.floor(100 * share);
    if (percent > shown) showProgress(`${label}: modelled teams are playing, ${percent}%`);
    shown = percent;
  }
  showProgress("");
  return suggestion;
}

function describeTrap({ x, y }: Vec): string {
  return `The ball can come to rest at [${Math.round(x)}, ${Math.round(y)}], and no putt gets it away from there. A team would have to take it back, for a stroke.`;
}

function checkHole({ holes }: Course, hole: Hole, index: number, budget: number): HoleReport {
  const problems = problemsOf(hole);
  const described = (blocking: boolean): string[] =>
    problems
      .filter((problem) => isBlocking(problem) === blocking)
      .map((problem) => describeProblem(hole, index, problem));
  const faults = described(true);
  const label = `Hole ${index + 1} of ${holes.length}`;
  const playable = faults.length === 0;
  const { steps, best, stoppedBy }: Progress = playable
    ? solveWithProgress(hole, label, budget)
    : { steps: 0 };
  const { traps, searchedForTraps } = playable
    ? trapsIn(hole, label, budget)
    : { traps: [], searchedForTraps: false };
  const { name, par } = hole;
  const proven = !!best && best.strokes <= par;
  const warnings = [...described(false), ...traps.map(describeTrap)];
  return {
    name,
    par,
    faults,
    warnings,
    proven,
    steps,
    solution: best ?? null,
    stoppedBy: stoppedBy ?? null,
    traps,
    searchedForTraps,
    suggestion: best ? suggestWithProgress(hole, best.suggestedPar, label, budget) : null,
  };
}

const OUT_OF_BUDGET = "before the budget ran out (see --steps)";

function verdict({ faults, par, solution, proven, stoppedBy }: HoleReport): string {
  if (faults.length > 0) return "cannot be played";
  if (solution && proven) return `sunk in ${solution.strokes}`;
  const stop = {
    budget: ` ${OUT_OF_BUDGET}`,
    strokes: ` in ${MOST_STROKES} strokes, the most that any hole allows`,
  };
  const where = stoppedBy ? stop[stoppedBy] : "";
  if (!solution) return `no way to the cup found${where}`;
  const limit = solution.strokes > par + GIVE_UP ? `, but the hole is given up at ${par + GIVE_UP}` : "";
  return `over par: sunk in ${solution.strokes}${where}${limit}`;
}

/** As the fields of a course file. */
function describeSuggestion({ par, teamPars, cutShort }: Suggestion): string {
  const teams = teamPars.length > 0 ? `, "teamPars": ${JSON.stringify(teamPars)}` : "";
  const caveat = cutShort ? `. The modelled teams had not all played ${OUT_OF_BUDGET}.` : "";
  return `"par": ${par}${teams}${caveat}`;
}

function check(course: Course, { json, steps }: Options): number {
  // With --json the lines are still the progress of a long run, so they go to the other stream.
  const say = json ? console.error : console.log;
  const holes = course.holes.map((hole, index) => {
    const report = checkHole(course, hole, index, steps);
    say(`${String(index + 1).padStart(2)}. ${quote(hole.name)}, par ${hole.par}: ${verdict(report)}`);
    if (report.suggestion) say(`    Suggested: ${describeSuggestion(report.suggestion)}`);
    for (const fault of report.faults) say(`    Fault: ${fault}`);
    for (const warning of report.warnings) say(`    Warning: ${warning}`);
    if (report.faults.length === 0 && !report.searchedForTraps)
      say(`    Not all of the hole was searched for places that no putt leaves ${OUT_OF_BUDGET}.`);
    return report;
  });
  const proven = holes.filter((hole) => hole.proven).length;
  const valid = holes.every(({ faults }) => faults.length === 0);
  say(`${quote(course.title)}: par is proven on ${proven} of ${holes.length}.`);
  if (json)
    console.log(JSON.stringify({ title: course.title, valid, proven: proven === holes.length, holes }));
  if (!valid) return INVALID;
  return proven < holes.length ? UNPROVEN : 0;
}

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("validate a course file, have the solver play each hole, and suggest its pars")
    .argument("<file>", "a course file")
    .option("--json", "print the report as JSON, with each solution's inputs")
    .option(
      "--steps <number>",
      "the most that each search, and each size of modelled team, may simulate on one hole",
      parseSteps,
      SOLVER_STEPS,
    )
    .addHelpText(
      "after",
      `\nExit codes: 0 par is proven on every hole, ${UNPROVEN} it is not, ${INVALID} the file is not a valid course.`,
    )
    .action(async (file: string, options: Options) => {
      const course = await readCourseFile(file, "drawable").catch(({ message }: Error) => {
        console.error(`${file}: ${message}`);
        if (options.json) console.log(JSON.stringify({ valid: false, error: message }));
      });
      process.exitCode = course ? check(course, options) : INVALID;
    });
}
