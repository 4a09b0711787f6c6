// Pins the golden match's hash to RULES_VERSION, and saves a replay as that version's sample.
// See "Change a rule" in docs/contributing.md.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { RULES_VERSION } from "@oneball/shared/match/version";
import { PINS_FILE, pinOf, playGoldenMatch, readPins, sampleFile } from "./support/golden-match.ts";
import { botMatch } from "./support/recordings.ts";

const { amend } = parseArgs({ options: { amend: { type: "boolean" } } }).values;
const pins = readPins();
const { hash } = playGoldenMatch();
const pinned = pins[RULES_VERSION - 1];

if (pinned && pinned.hash !== hash && !amend) {
  console.error(
    `Version ${RULES_VERSION} is pinned to other rules. Raise RULES_VERSION in packages/shared/src/match/version.ts.`,
    "\nPass --amend only if that version was never released, or if the golden match changed and no rule did.",
  );
  process.exit(1);
}
pins[RULES_VERSION - 1] = pinOf(RULES_VERSION, hash);
writeFileSync(PINS_FILE, `${JSON.stringify(pins, null, 2)}\n`);
writeFileSync(sampleFile(RULES_VERSION), JSON.stringify(botMatch().replay()));
console.log(`Version ${RULES_VERSION} of the rules is pinned to ${hash}.`);
