import { defineConfig } from "vite";

// `colyseus` re-exports these. Unused, they would still load .env files and print on start.
const extras = /@colyseus[\\/](tools|auth|monitor|playground)[\\/]/;

/** The whole server as one file, so that the installed command has no dependencies. */
export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: "src/cli.ts",
    target: "node22",
    outDir: "../../dist",
    emptyOutDir: true,
    rolldownOptions: {
      treeshake: { moduleSideEffects: (id: string): boolean => !extras.test(id) },
      output: { codeSplitting: false },
    },
  },
});
