import { setTimeout as sleep } from "node:timers/promises";

/** The longest gap, in ms, between the calls of a 1 ms timer during some work: how late a room's tick could be. */
export async function longestStall(work: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }, 1);
  await work();
  // Lets the timer see the last piece of work too.
  await sleep(2);
  clearInterval(timer);
  return longest;
}
