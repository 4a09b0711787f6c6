// What some GPUs get wrong draws well in software, so it is looked for in the source.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const client = join(import.meta.dirname, "../../packages/client/src");

/** `flat` varyings, and each `smoothstep` whose edges are not two rising numbers. */
function unportable(source) {
  const flat = source.match(/\bflat\s+(centroid|varying|in|out)\b[\w\s,]+;/g) ?? [];
  const reversed = [...source.matchAll(/\bsmoothstep\s*\(([^,]+),([^,]+),/g)]
    .filter(([, low, high]) => !(Number(low) < Number(high)))
    .map(([call]) => call);
  return [...flat, ...reversed];
}

test("no shader has a flat varying, or a smoothstep whose edges might not rise", () => {
  const shaders = globSync("**/*.{ts,tsx,glsl}", { cwd: client })
    .map((file) => ({ file, source: readFileSync(join(client, file), "utf8") }))
    .filter(({ source }) => /glsl|void main\(/.test(source));
  expect(shaders.length).toBeGreaterThan(5);
  expect(
    shaders.flatMap(({ file, source }) => unportable(source).map((found) => `${file}: ${found}`)),
  ).toEqual([]);
});

test.each([
  "flat varying vec4 paint, form;",
  "flat in int shape;",
  "smoothstep(.3, .1, x)",
  "smoothstep(0., -.03, x)",
  "smoothstep(1., 1., x)",
  "smoothstep(blur, -blur, x)",
  "smoothstep(0., 1., smoothstep(max(a, b), 2., x))",
])("the check catches %s", (source) => {
  expect(unportable(source)).toHaveLength(1);
});
