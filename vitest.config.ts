import { globSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { LongestFirst } from "./tests/support/setup/longest-first.ts";

const root = import.meta.dirname;
const cores = availableParallelism();

const setup = (...names: string[]) => names.map((name) => `tests/support/setup/${name}.ts`);

/** Most tests of a server only wait, so several run on each core. */
const SOCKETS = {
  sequence: { groupOrder: 1 },
  maxWorkers: Math.min(3 * cores, 12),
  globalSetup: setup("server"),
};
const BROWSERS = {
  sequence: { groupOrder: 2 },
  maxWorkers: Math.min(2 * cores, 8),
  globalSetup: setup("server", "client"),
};
const STRIP_TYPES = ["--experimental-strip-types", "--disable-warning=ExperimentalWarning"];
/** These give way to every other process, so on a busy machine they can take very long. */
const UNITS = {
  sequence: { groupOrder: 0 },
  maxWorkers: cores,
  setupFiles: setup("low-priority", "clean-up"),
  testTimeout: 1_800_000,
  // Each file gives the rules objects of new shapes. These keep V8 from compiling them again so often, which saves a tenth.
  execArgv: [...STRIP_TYPES, "--invocation-count-for-turbofan=30000", "--max-valid-polymorphic-map-count=10"],
};

function project(name: string, options: TestProjectInlineConfiguration["test"]) {
  return {
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      // The rules run about 30% faster when Node loads them itself.
      server: { deps: { external: [/packages\/shared\//] } },
      execArgv: STRIP_TYPES,
      // Each server that a test starts would otherwise compile all of it again.
      env: { NODE_COMPILE_CACHE: join(root, "node_modules/.cache/compiled") },
      testTimeout: 300_000,
      hookTimeout: 300_000,
      expect: { poll: { timeout: 30_000, interval: 25 } },
      // Starting a process and loading the game take longer than most files do.
      isolate: false,
      setupFiles: setup("clean-up"),
      ...options,
    },
  } satisfies TestProjectInlineConfiguration;
}

function testsWith(folders: string, code: RegExp): string[] {
  return globSync(`tests/${folders}/**/*.test.ts`, { cwd: root })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => code.test(readFileSync(join(root, path), "utf8")));
}

/** These weigh the heap, so each has one to itself. */
const weighing = testsWith("{room,hosting}", /--expose-gc/);

export default defineConfig({
  test: {
    sequence: { sequencer: LongestFirst },
    projects: [
      project("unit", UNITS),
      project("room", { ...SOCKETS, exclude: weighing }),
      project("hosting", { ...SOCKETS, exclude: weighing }),
      project("heap", { ...SOCKETS, include: weighing, isolate: true }),
      project("browser", BROWSERS),
    ],
  },
});
