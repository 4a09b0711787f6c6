import { createReactionLimit } from "@oneball/server/room/reaction-limit";
import { expect, test } from "vitest";

test("one person's flood is cut to one a second, and a full room's to sixteen", () => {
  let now = 0;
  const allow = createReactionLimit(() => now);
  const passed = (ids) => ids.filter((id) => allow(id)).length;
  const room = Array.from({ length: 47 }, (_, index) => `guest ${index}`);
  expect(passed(Array(100).fill("ada"))).toBe(4);
  expect(passed(room)).toBe(47);
  now += 1000;
  expect(passed(Array(100).fill("ada"))).toBe(1);
  passed(room);
  now += 1000;
  expect(passed(room)).toBe(16);
});
