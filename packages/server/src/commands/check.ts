import type { Course, Hole } from "@oneball/shared/course/format";
import { isBlocking, problemsOf } from "@oneball/shared/course/problems";
import { describeProblem } from "@oneball/shared/course/read";
import { quote } from "@oneball/shared/course/reading";
import { type Progress, SOLVER_STEPS, type Solution, solve } from "@oneball/shared/match/solver/solve";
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
}

function parseSteps(text: string): number {
  if (!/^[1-9]\d{0,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

/** On a terminal, one line that is drawn over. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function solveAloud(hole: Hole, label: string, budget: number): Progress {
  const work = solve(hole, budget);
  for (let shown = -Infinity; ; ) {
    const { done, value } = work.next();
    if (done) {
      showProgress("");
      return value;
    }
    if (value.steps < shown + PROGRESS_STEPS) continue;
    shown = value.steps;
    const best = value.best ? `, sunk in ${value.best.strokes} so far` : "";
    showProgress(`${label}: ${Math.floor((100 * value.steps) / budget)}% of the budget${best}`);
  }
}

function checkHole({ holes }: Course, hole: Hole, index: number, budget: number): HoleReport {
  const problems = problemsOf(hole);
  const described = (blocking: boolean): string[] =>
    problems
      .filter((problem) => isBlocking(problem) === blocking)
      .map((problem) => describeProblem(hole, index, problem));
  const faults = described(true);
  const { steps, best }: Progress =
    faults.length > 0 ? { steps: 0 } : solveAloud(hole, `Hole ${index + 1} of ${holes.length}`, budget);
  const { name, par } = hole;
  const proven = !!best && best.strokes <= par;
  return { name, par, faults, warnings: described(false), proven, steps, solution: best ?? null };
}

function verdict({ faults, solution, proven, steps }: HoleReport, budget: number): string {
  if (faults.length > 0) return "cannot be played";
  if (solution && proven) return `sunk in ${solution.strokes}`;
  const advice = steps >= budget ? " before the budget ran out (see --steps)" : "";
  return solution ? `over par: sunk in ${solution.strokes}${advice}` : `no way to the cup found${advice}`;
}

function check(course: Course, { json, steps }: Options): number {
  // With --json the lines are still the progress of a long run, so they go to the other stream.
  const say = json ? console.error : console.log;
  const holes = course.holes.map((hole, index) => {
    const report = checkHole(course, hole, index, steps);
    say(`${String(index + 1).padStart(2)}. ${quote(hole.name)}, par ${hole.par}: ${verdict(report, steps)}`);
    for (const fault of report.faults) say(`    Fault: ${fault}`);
    for (const warning of report.warnings) say(`    Warning: ${warning}`);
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
    .description("validate a course file, and have the solver play each hole")
    .argument("<file>", "a course file")
    .option("--json", "print the report as JSON, with each solution's inputs")
    .option("--steps <number>", "the most that the solver may simulate on one hole", parseSteps, SOLVER_STEPS)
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
