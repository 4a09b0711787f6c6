// What `./run` and the package.json scripts do. It runs before anything is installed, so it
// imports nothing but Node's own modules.
import { build, install } from "./build.ts";
import { dev } from "./dev.ts";
import { provideTestPrograms } from "./programs.ts";
import { run, runTogether } from "./shell.ts";

const tasks: Record<string, (args: string[]) => unknown> = {
  build,
  dev,

  /** `--quick` keeps to the tests that open no socket. Other arguments pick tests, and skip the checks. */
  async test(args: string[]): Promise<void> {
    const quick = args.includes("--quick");
    const picks = args.filter((arg) => arg !== "--quick");
    install();
    if (!quick) provideTestPrograms();
    const units = ["run", "--project", "unit"];
    if (picks.length > 0) return run("vitest", [...(quick ? units : ["run"]), ...picks]);
    await runTogether([
      ["biome", "ci", "."],
      // Its threads would each check much the same types, and the other checks can use the cores.
      ["tsc", "--singleThreaded"],
      ["depcruise", "packages/shared/src", "packages/server/src", "packages/client/src"],
      ["knip"],
    ]);
    if (quick) return run("vitest", units);
    // The unit tests use whatever time the others spend waiting.
    await runTogether([
      ["vitest", "run", "--project", "!unit"],
      ["vitest", ...units],
    ]);
  },

  bench(args: string[]): void {
    install();
    run("node", ["bench/main.ts", ...args]);
  },

  /** npm calls this to build a git install. pnpm calls it after every install, when there is no need. */
  prepare(): void {
    if (!process.env.npm_config_user_agent?.startsWith("pnpm")) build();
  },
};

const [name = "", ...args] = process.argv.slice(2);
const task = tasks[name];
if (!task) throw new Error(`No task "${name}". There are: ${Object.keys(tasks).join(", ")}.`);
await task(args);
