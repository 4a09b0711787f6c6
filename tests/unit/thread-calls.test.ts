import { EventEmitter } from "node:events";
import { callerOf } from "@oneball/server/thread-calls";
import { expect, test } from "vitest";

function fakeThread() {
  const sent = [];
  return Object.assign(new EventEmitter(), { sent, postMessage: (request) => sent.push(request) });
}

test("each call gets its own reply, in whatever order they come", async () => {
  const thread = fakeThread();
  const call = callerOf(thread);
  const calls = Promise.allSettled([call({ name: "first" }), call({ name: "second" })]);
  const [first, second] = thread.sent;
  thread.emit("message", [
    { id: second.id, error: second.name },
    { id: first.id, result: first.name },
  ]);
  expect(await calls).toMatchObject([{ value: "first" }, { reason: "second" }]);
});

test("a call that is not answered in time is rejected", async () => {
  await expect(callerOf(fakeThread(), 1)({})).rejects.toThrow("no answer in time");
});
