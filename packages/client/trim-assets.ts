// What the page's own sources and its font hold that no player needs, and that a minifier must leave.
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** Latin-1 without its signs, and the punctuation of the game's languages. Any other character is in the system's font. */
const CHARACTERS = `${range(" ", "~")}${range("À", "ÿ")}œŒ‘’“”„«»¿¡–—−…·°\u00a0`;

function range(first: string, last: string): string {
  const [from = 0, to = 0] = [first, last].map((character) => character.codePointAt(0));
  return String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
}

const GLSL = /(?<=\/\* glsl \*\/ `)[^`]*(?=`)/g;
/** The help in a course's JSON Schema, which only the server writes. */
const DESCRIPTION = /\.describe\(\s*"(\\.|[^"\\])*",?\s*\)/g;

/** Lines stay apart, for the preprocessor, and what is inside `${}` stays as it is. */
export function compactShader(source: string): string {
  return source
    .replace(/\/\/.*|\/\*.*?\*\//g, "")
    .replace(/(\$\{.*?\})| *([=,(){}*/<>?:;]) */g, (_, script, sign) => script ?? sign)
    .replace(/\s*\n\s*/g, "\n");
}

export function trimAssets(): Plugin {
  return {
    name: "oneball:trim-assets",
    apply: "build",
    enforce: "pre",
    transform(code, id) {
      if (id.includes("/client/src/scene/")) return code.replace(GLSL, compactShader);
      return id.includes("/shared/src/obstacles/") ? code.replace(DESCRIPTION, "") : undefined;
    },
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === "asset" && file.fileName.endsWith(".woff2"))
          file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, {
            noLayoutClosure: true,
          });
    },
  };
}
