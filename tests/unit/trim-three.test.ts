import { readFileSync } from "node:fs";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { REPLACEMENTS } from "../../packages/client/trim-three.ts";

const exportsOf = (source) =>
  parseSync("a.js", source).module.staticExports.flatMap(({ entries }) =>
    entries.map(({ exportName }) => exportName.name),
  );

test.each(Object.entries(REPLACEMENTS))("%s exports what its replacement does", (path, replacement) => {
  const original = readFileSync(
    new URL(`../../packages/client/node_modules/${path}`, import.meta.url),
    "utf8",
  );
  expect(exportsOf(replacement)).toHaveLength(1);
  expect(exportsOf(original)).toEqual(exportsOf(replacement));
});
