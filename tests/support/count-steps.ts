import { forgetLayout, layoutOf } from "@oneball/shared/course/layout";
import { onTestFinished } from "vitest";

let steps = 0;
const count = () => void steps++;

/** How often the work calls `step` on these holes, in any world. An obstacle's rule counts, since each tick runs it. */
export function countSteps(holes, work: () => unknown) {
  for (const hole of holes) {
    const rules = layoutOf(hole).rules.step;
    if (rules.includes(count)) continue;
    rules.push(count);
    onTestFinished(() => forgetLayout(hole));
  }
  const before = steps;
  work();
  return steps - before;
}
