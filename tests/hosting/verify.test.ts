import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { playedPar, worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { expect, test } from "vitest";
import { courseWith } from "../support/green.ts";
import { fileOf, recordedMatch } from "../support/recordings.ts";
import { ONEBALL, root, scratchFolder } from "../support/server.ts";

const sample = (name) => JSON.parse(readFileSync(join(root, "tests/fixtures", name), "utf8"));

function verify(replay, changes = {}) {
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
  expect(verify(sample(fixture), changes)).toEqual([status, expect.stringContaining(words)]);
});

test("a replay keeps the par that its team played to, whoever leaves, and `verify` holds it to that", () => {
  const match = recordedMatch({ course: courseWith({ par: 5, teamPars: [{ players: 2, par: 3 }] }) });
  match.join(0, "Ada");
  match.join(1, "Bo");
  match.tick({ type: "roll", seat: 0, x: 0, y: 1, force: 0.3 });
  match.tick({ type: "leave", seat: 1 });
  match.playOut(() => [{ type: "giveUp" }]);
  const replay = readReplay(fileOf(match.replay()));
  expect([playedPar(replay), worldAt(replay, 0).par]).toEqual([3, 3]);
  expect(verify(replay)).toEqual([0, expect.stringContaining("par 3, free mode")]);
  expect(verify(replay, { result: { ...replay.result, par: 5 } })).toEqual([
    1,
    expect.stringMatching(/The stated par is not the match's, which is 3.\nCause: changed file/),
  ]);
});

test("a replay that states no par was played to its hole's", () => {
  const replay = readReplay(fileOf(sample("replay-v1.json")));
  expect(playedPar(replay)).toBe(4);
});
