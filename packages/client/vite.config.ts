import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { defineConfig, type Plugin } from "vite";
import { buildId } from "../../scripts/tasks/fingerprint.ts";
import { CHUNKS } from "./chunks.ts";
import { dropUnusedMethods } from "./drop-unused-methods.ts";
import { trimAssets } from "./trim-assets.ts";
import { trimLibraries } from "./trim-libraries.ts";

/** The best compression takes seconds, which builds that are thrown away after a test can skip. */
async function compress(content: Buffer): Promise<{ br: Uint8Array; gz: Uint8Array }> {
  const quick = process.env.ONEBALL_QUICK_BUILD;
  return {
    br: brotliCompressSync(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quick ? 2 : 11 } }),
    // Over plain http browsers ask only for gzip, which Zopfli writes smaller than zlib does.
    gz: quick ? gzipSync(content) : await zopfli.gzipAsync(content, { numiterations: 2 }),
  };
}

/** Leaves the build's id for the server to report, and compressed copies for it to send. */
function forTheServer(build: string): Plugin {
  return {
    name: "oneball:for-the-server",
    async writeBundle({ dir = "" }): Promise<void> {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(html|js|css|svg|json)$/.test(name)) continue;
        const copies = await compress(readFileSync(join(dir, name)));
        for (const [ending, copy] of Object.entries(copies))
          writeFileSync(join(dir, `${name}.${ending}`), copy);
      }
      writeFileSync(join(dir, "build.txt"), build);
    },
  };
}

export default defineConfig(({ command }) => {
  // The tests give an id, to make a second build of the same source.
  const build = command === "build" ? (process.env.ONEBALL_BUILD_ID ?? buildId()) : "dev";
  const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;
  return {
    // Relative URLs let the page live under any path of a proxy.
    base: "./",
    define: { "import.meta.env.VITE_BUILD": JSON.stringify(build) },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    plugins: [trimLibraries(), trimAssets(), dropUnusedMethods(), forTheServer(build)],
    build: {
      outDir: "../../dist/client",
      emptyOutDir: true,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        // It would warn that compressing takes most of the build.
        checks: { bundlerTimings: false },
        output: { codeSplitting: CHUNKS },
      },
    },
    server: {
      proxy: {
        "^/(info|healthz|matchmake|courses|course\\.schema|daily|records|tournaments)\\b": server,
        "^/[\\w-]+/\\w+\\?sessionId=": { target: server, ws: true },
      },
    },
  };
});
