import { costOf } from "@oneball/server/match/costs";
import { advance, closeMatch, createMatch, submit, submitStart } from "@oneball/server/match/match";
import { createResources } from "@oneball/server/match/resources";
import { DEFAULTS } from "@oneball/server/options";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { layoutOf } from "@oneball/shared/course/layout";
import { checkCourse } from "@oneball/shared/course/read";
import { expect, test } from "vitest";
import { courseOf, sprawling } from "../../bench/courses/heavy.ts";

/** What V8 reports under `--max-old-space-size=512 --max-semi-space-size=16`. */
const CAPPED_HEAP = 560 * 2 ** 20;
const [STANDARD] = BUILT_IN_COURSES;
const LARGE = checkCourse(courseOf([sprawling()]));
const round = (course, courseId) => ({ course: structuredClone(course), courseId, mode: "free" });

/** Opens rooms, each on a copy of its own, until one is refused. */
function fill(resources, course) {
  const matches = [];
  for (;;) {
    try {
      matches.push(createMatch(round(course, `${course.title} ${matches.length}`), resources));
    } catch (refusal) {
      return { matches, refusal };
    }
  }
}

test("under the documented cap, every room that is allowed can have a usual course of its own", () => {
  const { matches, refusal } = fill(createResources(CAPPED_HEAP), STANDARD);
  expect(matches.length).toBeGreaterThanOrEqual(DEFAULTS.maxRooms);
  expect(refusal).toMatchObject({ reason: "serverFull", message: expect.stringContaining("no memory") });
});

test("large courses cannot crowd out usual ones", () => {
  const resources = createResources(CAPPED_HEAP);
  const { refusal } = fill(resources, LARGE);
  expect(refusal).toMatchObject({ reason: "serverFull", message: expect.stringContaining("large course") });
  for (let room = 0; room < 150; room++) createMatch(round(STANDARD, "standard"), resources);
});

test("a round reserves for its costliest hole before it gets there, and its rooms for a hole each", () => {
  const resources = createResources(CAPPED_HEAP);
  const course = { ...STANDARD, holes: [STANDARD.holes[0], ...LARGE.holes, ...structuredClone(LARGE.holes)] };
  const { parsed, room } = costOf(course);
  const [largeHole] = costOf(LARGE).holes;
  const first = createMatch(round(course, "late"), resources);
  expect(resources.reservations.usedBytes()).toBe(parsed + largeHole + room);
  const second = createMatch(round(course, "late"), resources);
  expect(resources.reservations.usedBytes()).toBe(parsed + 2 * (largeHole + room));
  expect(second.world.course).toBe(first.world.course);
});

test("on a full server a room can play again or move to a smaller course, and a refused start changes nothing", () => {
  const resources = createResources(CAPPED_HEAP);
  const usual = createMatch(round(STANDARD, "standard"), resources);
  const { matches } = fill(resources, LARGE);
  const others = fill(resources, STANDARD).matches;
  const used = resources.reservations.usedBytes();

  expect(() => submitStart(usual, round(LARGE, "one more"))).toThrow("large course");
  advance(usual);
  expect([usual.world.courseId, resources.reservations.usedBytes()]).toEqual(["standard", used]);
  const [large] = matches;
  submitStart(large, round(LARGE, large.world.courseId));
  submitStart(large, round(STANDARD, "smaller"));
  advance(large);
  expect(large.world.courseId).toBe("smaller");

  for (const match of [usual, usual, ...matches, ...others]) closeMatch(match);
  submitStart(usual, round(STANDARD, "after closing"));
  expect(resources.reservations.usedBytes()).toBe(0);
});

test("a hole's layout and routes are kept until the last room on it has moved on", () => {
  const resources = createResources(CAPPED_HEAP);
  const [first, second] = [0, 1].map(() => createMatch(round(STANDARD, "standard"), resources));
  const [hole] = first.world.course.holes;
  submit(first, { type: "join", seat: 0, bot: true });
  advance(first);
  first.bots.think(first.world, 100);
  const layout = layoutOf(hole);

  closeMatch(first);
  expect(layoutOf(hole)).toBe(layout);
  expect(resources.layouts.routes.has(hole)).toBe(true);
  submitStart(second, round(LARGE, "large"));
  advance(second);
  expect(layoutOf(hole)).not.toBe(layout);
  expect(resources.layouts.routes.has(hole)).toBe(false);
});
