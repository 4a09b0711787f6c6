import { fetchJson } from "@oneball/client/net/http";
import { startTask, withTimeout } from "@oneball/client/net/timeout";
import { expect, onTestFinished, test, vi } from "vitest";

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

test.for([
  ["courses", 20_000],
  ["daily", 60_000],
  ["daily?date=2027-01-02", 60_000],
])("a page waits for %s for %i ms", async ([path, ms]) => {
  vi.useFakeTimers();
  vi.stubGlobal("fetch", () => new Promise(() => {}));
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const failed = vi.fn();
  fetchJson(path).catch(failed);
  await vi.advanceTimersByTimeAsync(ms - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed).toHaveBeenCalledOnce();
});
