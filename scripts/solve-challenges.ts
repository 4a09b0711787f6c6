// Run after changing a built-in hole, its challenge or a rule: it finds a new solution for each challenge whose own
// has stopped working. Name challenges to search again for those too: node scripts/solve-challenges.ts goldfish
// With --measure, it also prints how often the modelled players meet each, and how many putts do with no puck.
import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { MODELLED_PLAYER, NOVICE_PLAYER } from "../packages/shared/src/bots/skill.ts";
import { CHALLENGE_HOLES } from "../packages/shared/src/challenges/holes.ts";
import { CHALLENGES } from "../packages/shared/src/challenges/table.ts";
import { modelPlayer, type Plan } from "./challenges/player.ts";
import { findPlan, successRate } from "./challenges/search.ts";
import { barePutts, meets, type Solution } from "./challenges/stroke.ts";

/** The search has not seen these errors. */
const MEASURING = { trials: 100, seed: 1000 };

const { values, positionals: asked } = parseArgs({
  options: { measure: { type: "boolean" } },
  allowPositionals: true,
});
const file = new URL("../tests/fixtures/challenges.json", import.meta.url);
const kept: Record<string, Solution & { plan: Plan }> = JSON.parse(readFileSync(file, "utf8"));

for (const [id, hole] of CHALLENGE_HOLES) {
  const challenge = CHALLENGES[id];
  const old = kept[id];
  const isStale = !old || asked.includes(id) || !meets(hole, challenge, old);
  const plan = isStale ? findPlan(hole, challenge, old ? [old.plan] : []) : old.plan;
  if (!plan) {
    console.error(`${id}: no solution was found.`);
    process.exitCode = 1;
    continue;
  }
  if (isStale) {
    const { solution, move } = modelPlayer(plan);
    meets(hole, challenge, solution, move);
    kept[id] = { plan, ...solution };
  } else if (!values.measure) continue;

  const [practised, novice] = [MODELLED_PLAYER, NOVICE_PLAYER].map((skill) =>
    Math.round(100 * successRate(hole, challenge, plan, { skill, ...MEASURING })),
  );
  const putts = barePutts(hole, 0.5);
  const bare = putts.filter((putt) => meets(hole, challenge, putt)).length;
  console.log(
    `${id} (${challenge.goal}): practised ${practised}%, novice ${novice}%, with no puck ${bare} of ${putts.length}`,
  );
}

const lines = [...CHALLENGE_HOLES.keys()].flatMap((id) =>
  kept[id] ? `  "${id}": ${JSON.stringify(kept[id])}` : [],
);
writeFileSync(file, `{\n${lines.join(",\n")}\n}\n`);
