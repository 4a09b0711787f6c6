// A process runs one test file after another, and none may leave anything to the next.
import { afterAll, vi } from "vitest";
import { cleanUp } from "../server.ts";

afterAll(() => {
  cleanUp();
  vi.unstubAllEnvs().restoreAllMocks().useRealTimers();
});
