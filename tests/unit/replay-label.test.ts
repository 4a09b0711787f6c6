import { readFileSync } from "node:fs";
import { readReplay } from "@oneball/shared/replay/read";
import { expect, test } from "vitest";

const replay = JSON.parse(readFileSync(new URL("../fixtures/replay-rules-2.json", import.meta.url), "utf8"));

test.each([
  ["1", 'The replay, version: It must be 1, not "1".'],
  [null, "The replay, version: It must be 1, not null."],
])("a replay whose version is %j is refused for that, and not for its format", (version, message) => {
  expect(() => readReplay(Buffer.from(JSON.stringify({ ...replay, version })))).toThrow(message);
});
