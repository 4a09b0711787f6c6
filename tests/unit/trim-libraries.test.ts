import { readFileSync } from "node:fs";
import { parseSync } from "vite";
import { expect, test } from "vitest";
import { withoutUnusedMethods } from "../../packages/client/drop-unused-methods.ts";
import { REPLACEMENTS } from "../../packages/client/trim-libraries.ts";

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
