import { defineConfig } from "vite";

// `colyseus` re-exports the first four, which need the others. Unused, they would still load .env files.
const extras =
  /[\\/](@colyseus[\\/](tools|auth|monitor|playground)|express-jwt|jsonwebtoken|node-os-utils)[\\/]/;

/** The whole server as one file, so that the installed command has no dependencies. */
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli.ts",
    target: "node22",
    outDir: "../../dist",
    emptyOutDir: true,
    rolldownOptions: {
      // Colyseus loads this monitoring agent if it can, and the agent hooks every `require`.
      external: ["@pm2/io"],
      treeshake: { moduleSideEffects: (id: string): boolean => !extras.test(id) },
      output: { codeSplitting: false },
    },
  },
});
