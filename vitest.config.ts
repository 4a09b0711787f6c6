import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** The groups run one after another, and browsers and clusters get the machine to themselves. */
function project(
  name: string,
  groupOrder: number,
  maxWorkers: number,
  seconds: number,
  builds: string[] = [],
) {
  return {
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      sequence: { groupOrder },
      maxWorkers,
      globalSetup: builds.map((part) => `tests/support/setup/${part}.ts`),
      // Each server that a test starts would otherwise compile all of it again.
      env: { NODE_COMPILE_CACHE: join(import.meta.dirname, "node_modules/.cache/compiled") },
      testTimeout: seconds * 1000,
      hookTimeout: Math.max(seconds, 120) * 1000,
      expect: { poll: { timeout: 30_000, interval: 25 } },
    },
  } satisfies TestProjectInlineConfiguration;
}

export default defineConfig({
  test: {
    projects: [
      project("unit", 0, 2, 60),
      project("room", 1, 2, 60, ["server"]),
      project("hosting", 2, 1, 180, ["server"]),
      project("browser", 3, 3, 180, ["server", "client"]),
    ],
  },
});
