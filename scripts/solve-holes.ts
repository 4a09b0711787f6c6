// Run after changing a built-in hole or a rule: it finds new solutions for the tests to replay.
import { writeFileSync } from "node:fs";
import { BUILT_IN_COURSES } from "../packages/shared/src/course/built-in.ts";
import { solve } from "../packages/shared/src/solver/solve.ts";
import { finish } from "../packages/shared/src/solver/task.ts";

const solutions = (BUILT_IN_COURSES[0]?.holes ?? []).map((hole) => {
  const { best } = finish(solve(hole));
  if (!best || best.strokes > hole.par) throw new Error(`The solver cannot make par on ${hole.name}.`);
  console.log(`${hole.name}: ${best.strokes}, par ${hole.par}`);
  return [hole.name, { strokes: best.strokes, inputs: best.inputs }];
});
const file = new URL("../tests/fixtures/solutions.json", import.meta.url);
writeFileSync(file, `${JSON.stringify(Object.fromEntries(solutions), null, 2)}\n`);
