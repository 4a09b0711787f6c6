import { startTask, withTimeout } from "@oneball/client/net/timeout";
import { expect, test, vi } from "vitest";

test("a wait times out even if what it waits on ignores its signal", async () => {
  await expect(withTimeout(() => new Promise(() => {}), undefined, 1)).rejects.toThrow("in time");
});

test("an answer or a failure that comes after the cancel is not passed on", async () => {
  const called = vi.fn();
  const outcomes = [Promise.resolve("late"), Promise.reject("late"), Promise.resolve("wanted")];
  const cancels = outcomes.map((outcome) => startTask(() => outcome, called, called));
  for (const cancel of cancels.slice(0, 2)) cancel();
  await Promise.allSettled(outcomes);
  expect(called.mock.calls).toEqual([["wanted"]]);
});
