// Run after changing a built-in hole or a rule: it finds new solutions for the tests to replay.
// Name holes or themes to solve only those: node scripts/solve-holes.ts dusk Goldfish
import { readFileSync, writeFileSync } from "node:fs";
import { BUILT_IN_HOLES } from "../packages/shared/src/course/built-in.ts";
import { strokeLimit } from "../packages/shared/src/match/scoring.ts";
import { SOLVER_STEPS, solve } from "../packages/shared/src/solver/solve.ts";
import { finish } from "../packages/shared/src/tasks/run.ts";

const file = new URL("../tests/fixtures/solutions.json", import.meta.url);
const kept = JSON.parse(readFileSync(file, "utf8"));
const asked = process.argv.slice(2);

const solutions = BUILT_IN_HOLES.map((hole) => {
  if (asked.length > 0 && !asked.some((word) => word === hole.name || word === hole.theme))
    return [hole.name, kept[hole.name]];
  const { best } = finish(solve(hole));
  if (!best || best.strokes > hole.par) throw new Error(`The solver cannot make par on ${hole.name}.`);
  const needsTeam = best.inputs.filter(({ type }) => type === "join").length > 1;
  const lone = needsTeam ? finish(solve(hole, SOLVER_STEPS, 1)).best : best;
  if (!lone || lone.strokes > strokeLimit(hole)) throw new Error(`One player cannot finish ${hole.name}.`);
  console.log(`${hole.name}: ${best.strokes}, alone ${lone.strokes}, par ${hole.par}`);
  const alone = { strokes: lone.strokes, inputs: lone.inputs };
  if (lone.strokes <= best.strokes) return [hole.name, alone];
  return [hole.name, { strokes: best.strokes, inputs: best.inputs, alone }];
});
writeFileSync(file, `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`);
