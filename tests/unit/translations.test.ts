import deErrors from "@oneball/client/text/de/file-errors";
import en from "@oneball/client/text/en/index";
import { courseTitle, holeText, loadHoleText } from "@oneball/client/text/holes";
import { chooseLanguage, LANGUAGES } from "@oneball/client/text/languages";
import { loadText, onDemand, text } from "@oneball/client/text/text";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { describeError } from "@oneball/shared/course/file-errors";
import { fileInLink } from "@oneball/shared/course/link";
import { PRACTICE_COURSE } from "@oneball/shared/course/practice";
import { readCourse } from "@oneball/shared/course/read";
import { WARM_UP_COURSE } from "@oneball/shared/course/warm-up";
import { designHole } from "@oneball/shared/daily/design";
import { readReplay } from "@oneball/shared/replay/read";
import { afterAll, expect, test } from "vitest";
import { fixture, sampleWith } from "../support/courses.ts";
import { englishIn } from "../support/screens/legibility.ts";

afterAll(() => loadText("en"));

const TRANSLATIONS = Object.keys(LANGUAGES).filter((language) => language !== "en");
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
])("a file's error %s is said in every language", async ([name, read]) => {
  const { reason, place, message } = await errorOf(read);
  expect(reason[0]).toBe(name);
  const fromFile = [place?.field ?? "UTF-8"];
  for (const language of TRANSLATIONS) {
    await loadText(language);
    const sentence = describeError((await onDemand.fileErrors()).default, reason, place);
    expect(englishIn(language, sentence, message, fromFile), language).toEqual([]);
  }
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

const OWN_COURSES = [...BUILT_IN_COURSES, PRACTICE_COURSE, WARM_UP_COURSE];
const DAILY_HOLES = Array.from({ length: 365 }, (_, day) => designHole(day, 0));

test.for(TRANSLATIONS)(
  "%s has every built-in and daily hole, and a word for each score",
  async (language) => {
    await loadText(language);
    await loadHoleText();
    // A name may be the same in two languages, but not its hint as well.
    const isEnglish = (hole) => holeText(hole).name === hole.name && holeText(hole).hint === hole.hint;
    const holes = [...OWN_COURSES.flatMap(({ holes }) => holes), ...DAILY_HOLES];
    expect(holes.filter(isEnglish).map(({ name }) => name)).toEqual([]);
    expect(OWN_COURSES.map(({ title }) => title).filter((title) => courseTitle(title) === title)).toEqual([]);
    expect(text.news.scores.length).toBe(en.game.news.scores.length);
  },
);

test("a hole as first released is translated, and another person's of the same name is not", async () => {
  await loadText("de");
  await loadHoleText();
  const hint = "One holds a puck on the plate while another putts through the gate.";
  expect(holeText({ name: "Skeleton Key", hint }).name).toBe("Dietrich");
  const theirs = { name: "Skeleton Key", hint: "Mind the gap." };
  expect(holeText(theirs)).toEqual(theirs);
});

test("the page speaks the first of the browser's languages that it has, or else English", () => {
  expect(chooseLanguage(["ja", "DE-at", "es"])).toBe("de");
  expect(chooseLanguage(["ja", "constructor"])).toBe("en");
});
