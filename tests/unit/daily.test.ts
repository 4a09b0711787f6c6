import { createHash } from "node:crypto";
import { parFor } from "@oneball/shared/course/par";
import { problemsOf } from "@oneball/shared/course/problems";
import { checkCourse } from "@oneball/shared/course/read";
import { dailyCourse, proveDaily } from "@oneball/shared/daily/daily";
import { utcDate } from "@oneball/shared/daily/date";
import { designHole } from "@oneball/shared/daily/design";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { flawIn } from "../../bench/daily.ts";

const DAY_MS = 86_400_000;
const NEW_YEAR = Date.parse("2027-01-01");
const days = (count) => Array.from({ length: count }, (_, day) => NEW_YEAR / DAY_MS + day);

test("the day turns at midnight UTC", () => {
  expect([utcDate(NEW_YEAR - 1), utcDate(NEW_YEAR)]).toEqual(["2026-12-31", "2027-01-01"]);
});

test("every hole of a year is a valid course, and its solution sinks it under par", () => {
  for (const date of days(365).map((day) => utcDate(day * DAY_MS)))
    expect(flawIn(date, finish(proveDaily(date))), date).toBeUndefined();
});

test("a served hole is the proven one, with a lower par for a large team, the same every time", () => {
  const date = "2027-01-04";
  const course = finish(dailyCourse(date));
  const [hole] = checkCourse(course).holes;
  expect({ ...hole, teamPars: undefined }).toEqual(finish(proveDaily(date)).course.holes[0]);
  expect(parFor(hole, 16)).toBeLessThan(hole.par);
  expect(problemsOf(hole)).toEqual([]);
  expect(finish(dailyCourse(date))).toEqual(course);
});

test("a year's designs all differ, and a set piece never leads twice in a week", () => {
  const holes = days(365).map((day) => designHole(day, 0));
  expect(new Set(holes.map(({ outline }) => JSON.stringify(outline))).size).toBe(365);
  expect(new Set(holes.map(({ name }) => name)).size).toBeGreaterThan(120);
  expect(
    holes.filter(({ hint }, day) => holes.slice(day + 1, day + 7).some((later) => later.hint === hint)),
  ).toEqual([]);
});

test("the designs are pinned, since servers of different releases must agree on them", () => {
  const designs = JSON.stringify(days(36).map((day) => designHole(day, 0)));
  expect(createHash("sha256").update(designs).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"a0fd563ddd38ddf0"`,
  );
});
