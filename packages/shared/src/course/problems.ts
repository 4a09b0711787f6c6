import type { Problem } from "../obstacles/causes.ts";
import { errorsOf } from "./errors.ts";
import type { Hole } from "./format.ts";
import { limitErrorsOf } from "./limit-errors.ts";
import { warningsOf } from "./warnings.ts";

/** The blocking ones come first. A hole past a limit has only that problem. */
export function problemsOf(hole: Hole): Problem[] {
  const limitError = limitErrorsOf(hole);
  return limitError ? [limitError] : [...errorsOf(hole), ...warningsOf(hole)];
}
