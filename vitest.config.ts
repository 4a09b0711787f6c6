import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { LongestFirst } from "./tests/support/setup/longest-first.ts";

const root = import.meta.dirname;
const cores = availableParallelism();

/** Most tests of a server only wait, so several run on each core, and the unit tests use what is left. */
const WITHOUT_BROWSERS = { sequence: { groupOrder: 0 }, maxWorkers: Math.min(3 * cores, 12) };
const WITH_BROWSERS = { sequence: { groupOrder: 1 }, maxWorkers: Math.min(2 * cores, 8) };

const setup = (...names: string[]) => names.map((name) => `tests/support/setup/${name}.ts`);

/** The unit tests give way to every other process, so on a busy machine they can take very long. */
const YIELDING = { setupFiles: setup("low-priority"), testTimeout: 1_800_000 };

function project(name: string, options: TestProjectInlineConfiguration["test"]) {
  return {
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      // The rules run about 30% faster when Node loads them itself.
      server: { deps: { external: [/packages\/shared\//] } },
      execArgv: ["--experimental-strip-types", "--disable-warning=ExperimentalWarning"],
      // Each server that a test starts would otherwise compile all of it again.
      env: { NODE_COMPILE_CACHE: join(root, "node_modules/.cache/compiled") },
      testTimeout: 300_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 30_000, interval: 25 } },
      ...WITHOUT_BROWSERS,
      ...options,
    },
  } satisfies TestProjectInlineConfiguration;
}

/** `vi.mock` reaches only the modules that Vite loads. */
const mocking = globSync("tests/unit/**/*.test.ts", { cwd: root })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => readFileSync(join(root, path), "utf8").includes("vi.mock("));

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      project("unit", { exclude: mocking, ...YIELDING }),
      project("unit-mocked", { include: mocking, server: {}, ...YIELDING }),
      project("room", { globalSetup: setup("server") }),
      project("hosting", { globalSetup: setup("server") }),
      project("browser", { globalSetup: setup("server", "client"), ...WITH_BROWSERS }),
    ],
  },
});
