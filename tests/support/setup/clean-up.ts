// A process runs one test file after another, and none may leave anything to the next.
import { beforeAll, vi } from "vitest";
import { cleanUp } from "../server.ts";

// What this returns runs after the file's own `afterAll` hooks, and what its own `beforeAll` hooks return.
beforeAll(() => () => {
  cleanUp();
  vi.unstubAllEnvs().unstubAllGlobals().restoreAllMocks().useRealTimers();
});
