import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { buildId } from "../../scripts/tasks/fingerprint.ts";

/** Leaves the build's id for the server to report, and compressed copies for it to send. */
function forTheServer(build: string): Plugin {
  // The best Brotli takes seconds, which builds that are thrown away after a test can skip.
  const params = { [constants.BROTLI_PARAM_QUALITY]: process.env.ONEBALL_QUICK_BUILD ? 2 : 11 };
  return {
    name: "oneball:for-the-server",
    writeBundle({ dir = "" }): void {
      for (const name of readdirSync(dir, { recursive: true, encoding: "utf8" })) {
        if (!/\.(html|js|css|svg|json)$/.test(name)) continue;
        const content = readFileSync(join(dir, name));
        writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content, { params }));
        writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      }
      writeFileSync(join(dir, "build.txt"), build);
    },
  };
}

/**
 * The scene writes its own shaders, but three's renderer imports those of every built-in material, which
 * no bundler can shake off. Each becomes a compile error that says so, in case one is ever needed.
 */
function withoutThreeShaders(): Plugin {
  const kept = /\/(colorspace_pars_fragment|tonemapping_pars_fragment|default_\w+)\.glsl\.js$/;
  const error = JSON.stringify("#error This shader is left out by vite.config.ts");
  return {
    name: "oneball:without-three-shaders",
    apply: "build",
    config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: "three/src/Three.js" }] } }),
    load(id): string | undefined {
      if (!/\/three\/src\/.*\.glsl\.js$/.test(id) || kept.test(id)) return undefined;
      return `const error = ${error}; export { error as default, error as vertex, error as fragment };`;
    },
  };
}

export default defineConfig(({ command }) => {
  const build = command === "build" ? buildId() : "dev";
  const server = `http://127.0.0.1:${process.env.PORT ?? 2567}`;
  return {
    // Relative URLs let the page live under any path of a proxy.
    base: "./",
    define: { "import.meta.env.VITE_BUILD": JSON.stringify(build) },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    plugins: [withoutThreeShaders(), forTheServer(build)],
    build: { outDir: "../../dist/client", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
    server: {
      proxy: {
        "^/(info|healthz|matchmake|courses|course\\.schema|daily)\\b": server,
        "^/[\\w-]+/\\w+\\?sessionId=": { target: server, ws: true },
      },
    },
  };
});
