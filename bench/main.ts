// Each file in this folder that exports `run` is a benchmark.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import type { Options, Report } from "./report.ts";

/** These run when no name is given. */
const USUAL = [
  "server",
  "capacity",
  "bots",
  "limits",
  "storm",
  "network",
  "download",
  "frame",
  "waits",
  "editing",
  "courses",
  "replays",
  "highlights",
  "daily",
  "progress",
  "tournament",
  "records",
];
/** These take five to ten minutes each, and run only by name. */
const LONG = ["cooperation", "network-browser", "soak", "strokes"];

function table({ title, method, rows }: Report): string {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const lines = [names, ...rows.map((row) => names.map((name) => String(row[name] ?? "")))];
  const widths = names.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const drawn = lines.map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`,
  );
  return `## ${title}\n\n${method}\n\n${drawn.join("\n")}\n`;
}

const { values, positionals } = parseArgs({
  options: { json: { type: "boolean" }, course: { type: "string", multiple: true } },
  allowPositionals: true,
  strict: false,
});
const unknown = [
  ...positionals.filter((name) => ![...USUAL, ...LONG].includes(name)),
  ...Object.keys(values).filter((name) => name !== "json" && name !== "course"),
];
if (unknown.length > 0) {
  console.error(
    `"${unknown[0]}" is not known. Usage: ./run bench [--json] [--course THEME] [${[...USUAL, ...LONG].join(" | ")}]`,
  );
  process.exit(2);
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
if (!values.json) console.log(`${machine}\n`);

const benchmarks: Record<string, Report[]> = {};
for (const name of positionals.length > 0 ? positionals : USUAL) {
  console.error(`Running ${name}...`);
  const { run }: { run(options: Options): Promise<Report[]> } = await import(`./${name}.ts`);
  benchmarks[name] = await run({ courses: (values.course ?? []).map(String) });
  if (!values.json) console.log(benchmarks[name].map(table).join("\n"));
}
if (values.json) console.log(JSON.stringify({ machine, benchmarks }, null, 2));
