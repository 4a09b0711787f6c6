import { whatNext } from "@oneball/client/app/progress/next";
import { readProgress, readProgressFile, writeProgress } from "@oneball/client/progress/file";
import { courseKey, holeKey, uploadIn } from "@oneball/client/progress/keys";
import {
  MEDALS,
  medalFor,
  mergeProgress,
  NO_PROGRESS,
  TEAM_SIZES,
  teamSizeOf,
  totalsOf,
} from "@oneball/client/progress/model";
import { currentStreak, longestStreak } from "@oneball/client/progress/streak";
import { countMedals, unlockedSkins } from "@oneball/client/progress/unlocks";
import { BUILT_IN_COURSES, NINES } from "@oneball/shared/course/built-in";
import { listingOf } from "@oneball/shared/course/listing";
import { mixCourse } from "@oneball/shared/daily/mixes";
import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { fixture } from "../support/courses.ts";
import { fullProgress } from "../support/progress.ts";

const SAMPLE = fixture("progress-v1.json");
const read = (text) => readProgress(Buffer.from(text));
const sample = read(SAMPLE);
const gold = { 1: { strokes: 1, medal: "gold" } };
const tableOf = (...keys) => Object.fromEntries(keys.map((key) => [key, gold]));

describe("merging", () => {
  const table = (keys, value) => fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
  const plain = (fields) => fc.record(fields, { noNullPrototype: true });
  const count = fc.nat(9);
  const bests = table(TEAM_SIZES.map(String), plain({ strokes: count, medal: fc.constantFrom(...MEDALS) }));
  const dates = ["2027-01-01", "2027-01-02", "2028-02-29"];
  const progress = plain({
    holes: table(["goldfish", "key", "Mine#1/2"], bests),
    courses: table(["meadow", "Mine#1"], bests),
    days: table(dates, bests),
    lateDays: table(dates, bests),
    challenges: table(["goldfish", "key"], fc.constant(true)),
    totals: table(["a", "b", "c"], plain({ saves: count, assists: count, aces: count })),
  });
  const check = (holds) =>
    fc.assert(fc.property(progress, progress, progress, holds), { seed: 18, numRuns: 150 });

  test("gives the same in any order, in any grouping, and however often", () =>
    check((a, b, c) => {
      const both = mergeProgress(a, b);
      expect(mergeProgress(b, a)).toEqual(both);
      expect(mergeProgress(a, mergeProgress(b, c))).toEqual(mergeProgress(both, c));
      expect(mergeProgress(a, a)).toEqual(a);
      expect(mergeProgress(a, read(writeProgress(both)))).toEqual(both);
    }));

  test("loses no best, medal, challenge or count", () =>
    check((a, b) => {
      const both = mergeProgress(a, b);
      for (const name of ["holes", "courses", "days", "lateDays"])
        for (const [key, bests] of Object.entries(a[name]))
          for (const [size, { strokes, medal }] of Object.entries(bests)) {
            expect(both[name][key][size].strokes).toBeLessThanOrEqual(strokes);
            expect(MEDALS.indexOf(both[name][key][size].medal)).toBeGreaterThanOrEqual(MEDALS.indexOf(medal));
          }
      expect(both.challenges).toMatchObject(a.challenges);
      for (const [name, total] of Object.entries(totalsOf(a)))
        expect(totalsOf(both)[name]).toBeGreaterThanOrEqual(total);
    }));
});

describe("the file", () => {
  test("of version 1 opens whole", () => {
    expect(JSON.parse(writeProgress(sample))).toEqual(JSON.parse(SAMPLE));
    expect(totalsOf(sample)).toEqual({ saves: 3, assists: 15, aces: 1 });
    expect(countMedals(sample)).toEqual({ gold: 3, silver: 1, bronze: 3, none: 1 });
  });

  test.for([
    [fixture("course-v1.json"), "This is not saved progress"],
    [SAMPLE.slice(0, 200), "This is not valid JSON"],
    [SAMPLE.replace('"version": 1', '"version": 2'), "version 2, which needs a newer Oneball"],
    [SAMPLE.replace('"saves": 2', '"saves": -2'), "totals.k3v9x0q2ma.saves: It must be at least 0, not -2."],
    [SAMPLE.replace('"silver"', '"tin"'), "holes.goldfish.1.medal: It must be"],
    [SAMPLE.replace("2027-01-02", "2027-02-30"), "days.2027-02-30"],
    [SAMPLE.replace("horseshoe", "constructor"), "holes.constructor"],
    [SAMPLE.padEnd(20e6 + 1), "at most 20 MB"],
  ])("says why it cannot be opened: %#", ([text, why]) =>
    expect(readProgressFile(new Blob([text]))).rejects.toThrow(why),
  );
});

test("a medal follows the strokes against par, and a team's class its size", () => {
  expect([1, 2, 3, 4, 5].map((strokes) => medalFor(strokes, 3))).toEqual([
    "gold",
    "gold",
    "silver",
    "bronze",
    "none",
  ]);
  expect(medalFor(1, 1)).toBe("gold");
  expect([26, 27, 30, 31, 36, 37].map((strokes) => medalFor(strokes, 27, 9))).toEqual([
    "gold",
    "silver",
    "silver",
    "bronze",
    "bronze",
    "none",
  ]);
  expect([1, 2, 3, 4, 7, 8, 15, 16].map(teamSizeOf)).toEqual([1, 2, 2, 4, 4, 8, 8, 16]);
});

test("a streak crosses a leap day, waits for today, and takes no late play", () => {
  const days = tableOf("2027-12-31", "2028-01-01", "2028-02-28", "2028-02-29", "2028-03-01");
  const progress = { ...NO_PROGRESS, days, lateDays: tableOf("2028-02-27", "2028-03-02") };
  expect(["01", "02", "03"].map((day) => currentStreak(progress, `2028-03-${day}`))).toEqual([3, 3, 0]);
  expect(longestStreak(progress)).toBe(3);
});

test("skins take medals from the game's own holes and days, each counted once", () => {
  const nine = tableOf(..."abcdefghi");
  const withHoles = (holes, more) => unlockedSkins({ ...NO_PROGRESS, holes, ...more });
  expect(withHoles(tableOf("Mine#1/1"))).toEqual([]);
  expect(withHoles(nine)).toEqual(["comet"]);
  expect(withHoles(nine, { lateDays: tableOf("2027-01-01") })).toEqual(["comet", "bubbles"]);
  const day = tableOf("2027-01-01");
  expect(withHoles(tableOf(..."abcdefgh"), { days: day, lateDays: day })).toEqual(["comet"]);
});

const offered = BUILT_IN_COURSES.map((course, index) => listingOf(`id${index}`, course));
const keysOf = (course, id, listings = offered) => {
  const key = courseKey({ id, title: course.title }, listings);
  return [key, ...course.holes.map((_, index) => holeKey(course, key, index))];
};

test("a built-in course and its holes keep their keys when a par gives the course a new id", () => {
  const [meadow] = NINES;
  const changed = { ...meadow, holes: meadow.holes.map((hole) => ({ ...hole, par: hole.par + 1 })) };
  expect(keysOf(meadow, "id1").slice(0, 3)).toEqual(["meadow", "goldfish", "horseshoe"]);
  expect(keysOf(changed, "new", [listingOf("new", changed)])).toEqual(keysOf(meadow, "id1"));
  const all = NINES.flatMap((nine, index) => keysOf(nine, `id${index + 1}`));
  expect(new Set(all.filter(Boolean)).size).toBe(10 * NINES.length);
});

test("a shuffled hole is the built-in one, and an uploaded copy of a course is not", () => {
  const [key, ...holes] = keysOf(mixCourse("quickThree", 1, 4), "mixed");
  expect([key, holes]).toEqual([undefined, Array(3).fill(expect.stringMatching(/^\w+$/))]);
  const copy = keysOf(NINES[0], "abc");
  expect(copy.slice(0, 2)).toEqual(["Meadow Nine#abc", "Meadow Nine#abc/1"]);
  expect(uploadIn(copy[0])).toEqual({ title: "Meadow Nine", id: "abc" });
});

test("next come today's hole, a golden hole's challenge, a course without gold, and the other challenges", () => {
  const next = (more) => whatNext({ ...sample, ...more }, "2027-01-03", offered);
  expect(whatNext(sample, "2027-01-04", offered)).toEqual({ kind: "daily" });
  expect(next({})).toEqual({ kind: "challenge", id: "seashell" });
  expect(next({ holes: {} })).toMatchObject({ medal: "none", listing: { title: "Dusk Nine" } });
  const courses = tableOf(...offered.map((listing) => courseKey(listing, offered)));
  expect(next({ holes: {}, courses })).toEqual({ kind: "challenge", id: "horseshoe" });
  expect(next({ courses, challenges: fullProgress("2027-01-03").challenges })).toBeUndefined();
});

describe("the browser's storage", () => {
  const KEY = "oneball.progress";

  /** Tabs that share one storage. Its events come only at `deliver`, as another process's come late. */
  function browser(content = {}) {
    const [listeners, events] = [[], []];
    const storage = Object.assign(
      Object.create({
        getItem: (key) => storage[key] ?? null,
        setItem(key, newValue) {
          if (state.isFull) throw new DOMException("", "QuotaExceededError");
          if (storage[key] !== newValue) events.push({ key, newValue });
          storage[key] = newValue;
        },
      }),
      content,
    );
    const state = {
      storage,
      isFull: false,
      deliver() {
        for (const event of events) for (const listener of listeners) listener(event);
      },
      async openTab() {
        vi.resetModules();
        return {
          ...(await import("@oneball/client/progress/store")),
          ...(await import("@oneball/client/storage/kept")),
        };
      },
    };
    vi.stubGlobal("window", {});
    vi.stubGlobal("localStorage", storage);
    vi.stubGlobal("addEventListener", (_, listener) => listeners.push(listener));
    onTestFinished(() => void vi.unstubAllGlobals().resetModules());
    return state;
  }

  test("keeps what two tabs count, even if one writes before it sees the other's", async () => {
    const { storage, openTab, deliver } = browser({ [KEY]: SAMPLE });
    const [first, second] = [await openTab(), await openTab()];
    second.getProgress();
    first.addToTotal("saves");
    storage[KEY] = SAMPLE;
    second.addToTotal("saves", 2);
    deliver();
    for (const tab of [first, second, await openTab()]) expect(totalsOf(tab.getProgress()).saves).toBe(6);
    expect(first.addProgress(sample)).toBe(false);
  });

  test("when full, is reported, and gets it all once there is room", async () => {
    const full = Object.assign(browser(), { isFull: true });
    const tab = await full.openTab();
    tab.addProgress(sample);
    expect([tab.isAllKept(), tab.getProgress()]).toEqual([false, sample]);
    full.isFull = false;
    tab.addToTotal("aces");
    expect([tab.isAllKept(), totalsOf(read(full.storage[KEY])).aces]).toEqual([true, 2]);
  });

  test("when damaged, is set aside once and not written over", async () => {
    const damaged = SAMPLE.slice(0, -9);
    const { openTab } = browser({ [KEY]: damaged });
    (await openTab()).addToTotal("aces");
    const later = await openTab();
    expect(totalsOf(later.getProgress()).aces).toBe(1);
    expect(later.unreadableProgress().map(([, text]) => text)).toEqual([damaged]);
  });
});
