import { globSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { withoutUnusedMethods } from "../../packages/client/drop-unused-methods.ts";
import { compactShader } from "../../packages/client/trim-assets.ts";
import { REPLACEMENTS, REWRITES } from "../../packages/client/trim-libraries.ts";

const exportsOf = (source) =>
  parseSync("a.js", source).module.staticExports.flatMap(({ entries }) =>
    entries.map(({ exportName }) => exportName.name),
  );

test.each(Object.entries(REPLACEMENTS))("%s exports what its replacement does", (path, replacement) => {
  const installed = `../../packages/client/node_modules/${path.replace("@colyseus/sdk", "colyseus.js")}`;
  const original = readFileSync(new URL(installed, import.meta.url), "utf8");
  expect(exportsOf(replacement)).toHaveLength(1);
  // The build fails if anything imports one of the others.
  expect(exportsOf(original)).toContain(exportsOf(replacement)[0]);
});

test("a method is dropped unless reachable code, another chunk or the language can call it", () => {
  const code = `
    var Thing = class {
      label = "é€";
      constructor() { this.setAndUnused = function () {}; this.onmessage = function () {}; }
      unused() { this.calledByUnused(); }
      calledByUnused() {}
      calledByUnusedFunction() {}
      called() { this.calledInTurn(); }
      calledInTurn() {}
      quoted() {}
      destructured() {}
      elsewhere() {}
      toString() {}
      [Symbol.iterator]() {}
    };
    function unusedFunction(thing) { thing.calledByUnusedFunction(); }
    const thing = new Thing();
    const { destructured } = thing;
    thing.called(thing["quoted"]);`;
  const left = new Function(`${withoutUnusedMethods(code, ["a.elsewhere()"])}; return Thing.prototype;`)();
  expect(Object.keys(new left.constructor())).toEqual(["label", "onmessage"]);
  expect(Reflect.ownKeys(left)).toEqual([
    "constructor",
    "called",
    "calledInTurn",
    "quoted",
    "destructured",
    "elsewhere",
    "toString",
    Symbol.iterator,
  ]);
});

test.each(REWRITES)("%s still has what %s rewrites", (path, pattern) => {
  const own = fileURLToPath(new URL("../../packages/client/node_modules", import.meta.url));
  const root = path.startsWith("/three/") ? own : join(realpathSync(join(own, "colyseus.js")), "../..");
  const files = globSync(`${root}${path}{,*,**/*.js}`).filter((file) => file.endsWith("js"));
  expect(files.some((file) => readFileSync(file, "utf8").match(pattern))).toBe(true);
});

test("a shader loses its comments and spare spaces, but keeps its lines and what is put into it", () => {
  const shader = `#if A\n  /** Why. */\n  vec2 at = vec2(a - -b, \${list.join(', ')}); // Where.\n#endif`;
  expect(compactShader(shader)).toBe(`#if A\nvec2 at=vec2(a - -b,\${list.join(', ')});\n#endif`);
});
