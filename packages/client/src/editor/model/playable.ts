import { errorsOf } from "@oneball/shared/course/errors";
import type { Hole } from "@oneball/shared/course/format";

const known = new WeakMap<Hole, boolean>();

/** Whether a server would take the hole. Each version of a hole is checked once. */
export function isPlayable(hole: Hole): boolean {
  // A layout lives as long as its hole, and the undo history keeps holes: lay out a copy.
  const answer = known.get(hole) ?? errorsOf({ ...hole }).length === 0;
  known.set(hole, answer);
  return answer;
}
