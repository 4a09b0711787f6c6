import { encodeCourse, idOf } from "@oneball/server/courses/stored";
import { canonicalJson } from "@oneball/shared/course/canonical";
import { courseFormat, holeFormat, partFormats } from "@oneball/shared/course/format";
import { checkCourse } from "@oneball/shared/course/read";
import { expect, test } from "vitest";
import { fixture, sampleFile } from "../support/courses.ts";

const sample = checkCourse(sampleFile());

test("a course with one of everything has the id that the first release gave it", async () => {
  const released = JSON.parse(fixture("redis-v1.json")).course;
  const stored = await encodeCourse(sample, async (work) => work());
  expect([idOf(sample), stored.id]).toEqual([released, released]);
});

test("additions to the format change the canonical JSON only of a course that uses them", () => {
  const [[wall], [bumper], [centred]] = ["walls", "bumpers", "orbiters"].map(partFormats);
  const bumpers = bumper.extend({ size: centred.shape.size }).array().default([]);
  const hole = holeFormat.extend({ bumpers, magnets: bumpers });
  const grown = courseFormat.extend({ night: wall.shape.closed, holes: hole.array() });
  const stored = canonicalJson(sample);

  const read = grown.parse(JSON.parse(stored));
  expect(read).toMatchObject({ night: false, holes: [{ magnets: [] }, { magnets: [] }] });
  expect(read.holes[1].bumpers[0].size).toBe(5);
  expect(canonicalJson(read, grown)).toBe(stored);

  read.holes[1].bumpers[0].size = 6;
  expect(grown.parse(JSON.parse(canonicalJson(read, grown)))).toEqual(read);
});
