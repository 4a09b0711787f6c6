import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { buildClient } from "../support/build.ts";

test("the first script holds the whole game, trimmed to fit the first download", async () => {
  const folder = await buildClient();
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const [first, ...others] = [...html.matchAll(/assets\/[\w-]+\.js/g)].map(([path]) => path);
  expect(others).toEqual([]);
  const script = readFileSync(join(folder, `${first}`));
  expect(script.includes("WebGLRenderer")).toBe(true);
  // The 250 kB of a first download, less what the styles, the font, the course and a language take.
  expect(gzipSync(script).length).toBeLessThan(210_000);
});
