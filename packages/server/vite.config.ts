import { defineConfig, type EnvironmentOptions } from "vite";

// `colyseus` re-exports the first four, which need the others. Unused, they would still load .env files.
const extras =
  /[\\/](@colyseus[\\/](tools|auth|monitor|playground)|express-jwt|jsonwebtoken|node-os-utils)[\\/]/;

/** A whole program as one file, so that the installed command has no dependencies. */
function bundle(entry: string, emptyOutDir: boolean): EnvironmentOptions {
  return {
    resolve: { noExternal: true },
    build: {
      ssr: entry,
      target: "node22",
      emptyOutDir,
      rolldownOptions: {
        // Colyseus loads this monitoring agent if it can, and the agent hooks every `require`.
        external: ["@pm2/io"],
        treeshake: { moduleSideEffects: (id: string): boolean => !extras.test(id) },
        output: { codeSplitting: false },
      },
    },
  };
}

export default defineConfig({
  build: { outDir: "../../dist" },
  environments: { command: bundle("src/cli.ts", true), thread: bundle("src/background-thread.ts", false) },
  builder: {
    async buildApp({ build, environments: { command, thread } }) {
      for (const environment of [command, thread]) if (environment) await build(environment);
    },
  },
});
