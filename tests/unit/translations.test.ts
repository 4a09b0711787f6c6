import { de } from "@oneball/client/text/de";
import { es } from "@oneball/client/text/es";
import { de as deErrors } from "@oneball/client/text/file-errors/de";
import { es as esErrors } from "@oneball/client/text/file-errors/es";
import { describeError } from "@oneball/shared/course/file-errors";
import { fileInLink } from "@oneball/shared/course/link";
import { readCourse } from "@oneball/shared/course/read";
import { designHole } from "@oneball/shared/daily/design";
import { readReplay } from "@oneball/shared/replay/read";
import { expect, test } from "vitest";
import { fixture, sampleWith } from "../support/courses.ts";
import { englishIn } from "../support/screens/legibility.ts";

const COURSE = fixture("course-v1.json");
const course = (file) => () => readCourse(file);
const hole = (changes) => course(sampleWith((hole) => Object.assign(hole, changes)));
const replay = (changes) => () =>
  readReplay(Buffer.from(JSON.stringify({ ...JSON.parse(fixture("replay-v1.json")), ...changes })));
const backwards = { ...JSON.parse(fixture("replay-v1.json")).track, to: 0 };

async function errorOf(read) {
  try {
    await read();
  } catch (error) {
    return error;
  }
  throw new Error("It was read.");
}

test.for([
  ["notUtf8", course(Buffer.from(COURSE, "latin1"))],
  ["notJson", course("{\n,")],
  ["damagedLink", () => fileInLink("#abc")],
  ["notCourse", course("[]")],
  ["replayAsCourse", course(fixture("replay-v1.json"))],
  ["newerCourse", course(COURSE.replace('"version": 1', '"version": 99'))],
  ["courseTooBig", course(COURSE.padEnd(2e6))],
  ["notReplay", replay({ format: "" })],
  ["courseAsReplay", replay({ format: "oneball-course" })],
  ["newerReplay", replay({ version: 99 })],
  ["replayTooBig", () => readReplay(new Uint8Array(1e8))],
  ["noSuchHole", replay({ hole: 50 })],
  ["malformed", replay({ track: backwards })],
  ["missing", hole({ par: undefined })],
  ["unknownField", hole({ wals: [] })],
  ["wrongType", hole({ par: [] })],
  ["wrongValue", hole({ theme: {} })],
  ["outOfRange", hole({ par: 13 })],
  ["wrongLength", hole({ hint: "x".repeat(201) })],
  ["problems", hole({ cup: [0, 50] })],
])("a file's error %s is said in Spanish and German", async ([name, read]) => {
  const { reason, place, message } = await errorOf(read);
  expect(reason[0]).toBe(name);
  const fromFile = [place?.field ?? "UTF-8"];
  expect(englishIn("es", describeError(esErrors, reason, place), message, fromFile)).toEqual([]);
  expect(englishIn("de", describeError(deErrors, reason, place), message, fromFile)).toEqual([]);
});

test.for([
  [
    hole({ bumpers: [{ at: [0, 0], radius: 41 }] }),
    'Bahn 2 ("Everything"), bumpers[0].radius: Der Wert muss höchstens 40 sein, nicht 41.',
  ],
  [course("{\n,"), "Das ist kein gültiges JSON. Prüfe Zeile 2."],
])("a translated error keeps its place and its values: %#", async ([read, sentence]) => {
  const { reason, place } = await errorOf(read);
  expect(describeError(deErrors, reason, place)).toBe(sentence);
});

test("the name of every daily hole of a year has its translations", () => {
  const names = Array.from({ length: 365 }, (_, day) => designHole(day, 0).name);
  expect(names.filter((name) => !es.courses.has(name) || !de.courses.has(name))).toEqual([]);
});
