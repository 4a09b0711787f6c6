import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";

const shared = join(import.meta.dirname, "../../packages/shared/src");

/** What the language defines to the last bit. */
const EXACT = new Set("sqrt abs floor ceil round trunc sign min max fround imul PI SQRT2 SQRT1_2".split(" "));
const OUTSIDE_WORLD = new Set(
  "performance process window document fetch setTimeout setInterval console crypto Intl".split(" "),
);

function faultsIn(file, text) {
  const faults = [];
  const harmless = new Set();
  const power = ({ operator }) => operator.startsWith("**") && faults.push("uses **");
  new Visitor({
    BinaryExpression: power,
    AssignmentExpression: power,
    NewExpression: ({ callee, arguments: { length } }) =>
      callee.name === "Date" && length === 0 && faults.push("reads the clock"),
    MemberExpression({ object, property, computed }) {
      if (object.name === "Math" && !computed && EXACT.has(property.name)) harmless.add(object.start);
      if (object.name === "Date" && property.name === "now") faults.push("reads the clock");
      if (OUTSIDE_WORLD.has(object.name)) faults.push(`uses ${object.name}`);
    },
    CallExpression: ({ callee }) => OUTSIDE_WORLD.has(callee.name) && faults.push(`uses ${callee.name}`),
    Identifier: ({ name, start }) =>
      name === "Math" && !harmless.has(start) && faults.push("uses inexact Math"),
  }).visit(parseSync(file, text).program);
  return faults;
}

test("shared code is exact and free of I/O", () => {
  const files = readdirSync(shared, { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(files).toContain(join("match", "step.ts"));
  const faults = files.flatMap((file) =>
    faultsIn(file, readFileSync(join(shared, file), "utf8")).map((fault) => `${file} ${fault}`),
  );
  expect(faults).toEqual([]);
});

test.each([
  "const y = Math.sin(1);",
  "const { hypot } = Math;",
  "const y = Math.random();",
  "const y = 2 ** 0.5;",
  "const y = Date.now();",
  "const y = performance.now();",
])("the check catches %s", (text) => {
  expect(faultsIn("a.ts", text)).toHaveLength(1);
});
