// The storm is a test, which holds on any machine. How well the clock keeps time in it depends on the machine.
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { root, scratchFolder } from "../tests/support/server.ts";
import { type Report, rounded } from "./report.ts";

/** Of 60. Ticks are lost only to a stall of a quarter of a second. */
const TARGET = 57;

export async function run(): Promise<Report[]> {
  const results = join(scratchFolder(), "storm.json");
  const test = ["run", "tests/hosting/storm.test.ts", "--reporter=json", `--outputFile=${results}`];
  await promisify(execFile)(process.execPath, ["node_modules/vitest/vitest.mjs", ...test], { cwd: root });
  const { putts, ticksPerSecond } = JSON.parse(await readFile(results, "utf8")).testResults[0]
    .assertionResults[0].meta;
  return [
    {
      title: "A room beside a storm",
      method:
        "100,000 malformed messages, frames and requests, with floods and half-open joins, go to a server with a 128 MB heap, while one room putts.",
      rows: [
        {
          "exact putts": putts,
          "ticks a second": rounded(ticksPerSecond),
          target: TARGET,
          met: ticksPerSecond > TARGET ? "yes" : "no",
        },
      ],
    },
  ];
}
