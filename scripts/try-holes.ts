// A quick report on holes that are being designed: node scripts/try-holes.ts canyon "Lucky Clover" my-hole.ts
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { lengthOf, playHole, type Team } from "../bench/cooperation/teams.ts";
import { mean } from "../bench/report.ts";
import { BUILT_IN_HOLES } from "../packages/shared/src/course/built-in.ts";
import { type Hole, holeFormat } from "../packages/shared/src/course/format.ts";
import { problemsOf } from "../packages/shared/src/course/problems.ts";
import { describeProblem } from "../packages/shared/src/course/read.ts";
import { withPars } from "../packages/shared/src/course/write.ts";
import type { Vec } from "../packages/shared/src/motion/exact.ts";
import { isBlocking } from "../packages/shared/src/obstacles/causes.ts";
import { SOLVER_STEPS, solve } from "../packages/shared/src/solver/solve.ts";
import { findTraps } from "../packages/shared/src/solver/traps.ts";
import { finish } from "../packages/shared/src/tasks/run.ts";
import { withTeamPar } from "../packages/shared/src/teams/pars.ts";

const { values, positionals } = parseArgs({
  options: {
    plays: { type: "string", default: "3" },
    teams: { type: "string", default: "2,4,8,16" },
    solve: { type: "boolean", default: true },
    traps: { type: "boolean", default: false },
  },
  allowPositionals: true,
  allowNegative: true,
});

/** A module's exported holes and lists of holes, or the built-in holes with this name or theme. */
async function holesNamed(word: string): Promise<Hole[]> {
  const holes = word.endsWith(".ts")
    ? Object.values(await import(pathToFileURL(resolve(word)).href))
        .flat()
        .map((hole) => holeFormat.parse(hole))
    : BUILT_IN_HOLES.filter(({ name, theme }) => word === name || word === theme);
  if (holes.length === 0) throw new Error(`There is no hole or theme called "${word}".`);
  return holes;
}

function reportTraps(hole: Hole): void {
  const traps: Vec[] = [];
  finish(findTraps(hole, traps));
  for (const { x, y } of traps) console.log(`  No putt leaves [${Math.round(x)}, ${Math.round(y)}].`);
}

/** Returns the par that the solver suggests. */
function reportSolver(hole: Hole): number | undefined {
  const { best, steps, stoppedBy } = finish(solve(hole, SOLVER_STEPS, 1));
  const stop = stoppedBy ? `, stopped by ${stoppedBy}` : "";
  console.log(`  solver, alone: ${best?.strokes ?? "no way found"} (${steps} steps${stop})`);
  return best?.suggestedPar;
}

/** Returns the mean strokes. Seeds count from 1, far below the benchmark's. */
function reportTeam(hole: Hole, team: Team): number {
  const plays = Array.from({ length: Number(values.plays) }, (_, play) => playHole(hole, team, play + 1));
  const strokes = plays.map((play) => play.strokes);
  const helpful = mean(plays.map(({ touches }) => touches.filter(({ helped }) => helped).length));
  const help = team.pucks === "active" ? `, ${(helpful / team.size).toFixed(2)} helpful touches each` : "";
  console.log(`  ${team.size} ${team.pucks}: ${mean(strokes).toFixed(1)} (${strokes.join(" ")})${help}`);
  return mean(strokes);
}

for (const hole of (await Promise.all(positionals.map(holesNamed))).flat()) {
  const problems = problemsOf(hole);
  const isPlayable = !problems.some(isBlocking);
  console.log(isPlayable ? `${hole.name}: ${(lengthOf(hole) / 100).toFixed(1)} m` : hole.name);
  for (const problem of problems) console.log(`  ${describeProblem(hole, 0, problem)}`);
  if (!isPlayable) continue;
  if (values.traps) reportTraps(hole);
  const par = (values.solve && reportSolver(hole)) || hole.par;
  if (Number(values.plays) === 0) continue;

  const plain = withPars(hole, Math.max(par, hole.par));
  reportTeam(plain, { size: 8, pucks: "unused" });
  let teamPars: Hole["teamPars"] = [];
  for (const size of values.teams.split(",").map(Number))
    teamPars = withTeamPar(plain.par, teamPars, size, reportTeam(plain, { size, pucks: "active" }));
  console.log(`  par: ${plain.par}, teamPars: ${JSON.stringify(teamPars)}`);
}
