import { createHash } from "node:crypto";
import { parFor } from "@oneball/shared/course/par";
import { problemsOf } from "@oneball/shared/course/problems";
import { checkCourse } from "@oneball/shared/course/read";
import { dailyCourse, proveDaily } from "@oneball/shared/daily/daily";
import { dateInTitle, utcDate } from "@oneball/shared/daily/date";
import { designHole } from "@oneball/shared/daily/design";
import { playSolution } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";

const DAY_MS = 86_400_000;
const NEW_YEAR = Date.parse("2027-01-01");
const days = (count) => Array.from({ length: count }, (_, day) => NEW_YEAR / DAY_MS + day);

test("the day turns at midnight UTC", () => {
  expect([utcDate(NEW_YEAR - 1), utcDate(NEW_YEAR)]).toEqual(["2026-12-31", "2027-01-01"]);
});

test("every hole of a year is a valid course, and its solution sinks it under par", {
  timeout: 300_000,
}, () => {
  for (const date of days(365).map((day) => utcDate(day * DAY_MS))) {
    const { course, solution } = finish(proveDaily(date));
    const [hole] = checkCourse(JSON.parse(JSON.stringify(course))).holes;
    const { phase, strokes } = playSolution(hole, solution.inputs).world;
    expect([dateInTitle(course.title), phase, strokes]).toEqual([date, "sunk", hole.par - 1]);
    expect([3, 4, 5]).toContain(hole.par);
  }
});

test("a served hole is the proven one, with a lower par for a large team, the same every time", () => {
  for (const date of ["2027-01-02", "2027-01-04", "2027-01-05"]) {
    const [hole] = checkCourse(finish(dailyCourse(date))).holes;
    expect({ ...hole, teamPars: undefined }).toEqual(finish(proveDaily(date)).course.holes[0]);
    expect(parFor(hole, 16)).toBeLessThan(hole.par);
    expect(problemsOf(hole)).toEqual([]);
  }
  expect(finish(dailyCourse("2027-01-04"))).toEqual(finish(dailyCourse("2027-01-04")));
}, 120_000);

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
