import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { expect, test } from "vitest";
import { ONEBALL, root, scratchFolder } from "../support/server.ts";

function verify(fixture, changes = {}) {
  const replay = JSON.parse(readFileSync(join(root, "tests/fixtures", fixture), "utf8"));
  const file = join(scratchFolder(), "hole.json");
  writeFileSync(file, JSON.stringify({ ...replay, ...changes }));
  const [program, ...args] = ONEBALL;
  const { status, stdout, stderr } = spawnSync(program, [...args, "verify", file], { encoding: "utf8" });
  return [status, stdout + stderr];
}

test.each([
  [0, "All 5 checkpoints match", "replay-rules-1.json", {}],
  [1, "Cause: older rules.", "replay-v1.json", {}],
  [1, "Cause: changed file.", `replay-rules-${RULES_VERSION}.json`, { result: { strokes: 1, sunk: false } }],
  [2, "Cause: newer rules.", "replay-rules-1.json", { rules: RULES_VERSION + 1, mode: "relay" }],
])("`oneball verify` exits with %i and says: %s", (status, words, fixture, changes) => {
  expect(verify(fixture, changes)).toEqual([status, expect.stringContaining(words)]);
});
