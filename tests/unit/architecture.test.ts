import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync, Visitor } from "vite";
import { describe, expect, test } from "vitest";

const packages = join(import.meta.dirname, "../../packages");

/** Each layer may import those before it. */
const LAYERS = ["shared/src/motion", "shared/src/course", "shared/src/match", "shared/src/protocol"];
const SIDES = ["server/src", "client/src"];
const SHARED_LIBRARIES = /^(zod|fflate|@colyseus\/schema)(\/|$)/;

/** What the language defines to the last bit. */
const EXACT = new Set("sqrt abs floor ceil round trunc sign min max fround imul PI SQRT2 SQRT1_2".split(" "));
const OUTSIDE_WORLD = new Set(
  "performance process window document fetch setTimeout setInterval console crypto Intl".split(" "),
);

function mayImport(file, source) {
  const target = source.startsWith(".")
    ? posix.join(posix.dirname(file), source)
    : source.replace(/^@oneball\/(\w+)/, "$1/src");
  const [own, other] = [file, target].map((path) =>
    [...LAYERS, ...SIDES].findIndex((at) => path.startsWith(at)),
  );
  if (other < 0) return own >= LAYERS.length || SHARED_LIBRARIES.test(source);
  return other === own || other < Math.min(own, LAYERS.length);
}

/** `file` is relative to packages/. */
function faultsIn(file, text) {
  const faults = [];
  const imports = ({ source }) => {
    if (source?.value && !mayImport(file, source.value)) faults.push(`imports ${source.value}`);
  };
  const visitor = {
    ImportDeclaration: imports,
    ImportExpression: imports,
    ExportNamedDeclaration: imports,
    ExportAllDeclaration: imports,
  };

  if (file.startsWith("shared/")) {
    const harmless = new Set();
    const power = ({ operator }) => operator.startsWith("**") && faults.push("uses **");
    Object.assign(visitor, {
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
    });
  }
  new Visitor(visitor).visit(parseSync(file, text).program);
  return faults;
}

test("imports point one way, and shared code is exact and free of I/O", () => {
  const files = ["shared/src", ...SIDES].flatMap((folder) =>
    readdirSync(join(packages, folder), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`),
  );
  expect(files).toContain("shared/src/match/step.ts");
  const faults = files.flatMap((file) =>
    faultsIn(file, readFileSync(join(packages, file), "utf8")).map((fault) => `${file} ${fault}`),
  );
  expect(faults).toEqual([]);
});

describe("the check catches", () => {
  test.each([
    ["shared/src/motion/a.ts", "const y = Math.sin(1);"],
    ["shared/src/match/a.ts", "const { hypot } = Math;"],
    ["shared/src/match/a.ts", "const y = Math.random();"],
    ["shared/src/course/a.ts", "const y = 2 ** 0.5;"],
    ["shared/src/match/a.ts", "const y = Date.now();"],
    ["shared/src/match/a.ts", "const y = performance.now();"],
    ["shared/src/match/a.ts", 'import "node:fs";'],
    ["shared/src/motion/a.ts", 'import "../course/layout.ts";'],
    ["shared/src/match/a.ts", 'export * from "../protocol/state.ts";'],
    ["shared/src/protocol/a.ts", 'import "@oneball/server/log";'],
    ["server/src/a.ts", 'import "@oneball/client/net/session";'],
    ["client/src/a.ts", 'import("../../server/src/log.ts");'],
  ])("%s: %s", (file, text) => {
    expect(faultsIn(file, text)).toHaveLength(1);
  });
});
