import { BUILT_IN_COURSES, BUILT_IN_HOLES } from "@oneball/shared/course/built-in";
import { listingOf, minutesFor, suggestedCourse, suitedTeams } from "@oneball/shared/course/listing";
import { parFor } from "@oneball/shared/course/par";
import { problemsOf } from "@oneball/shared/course/problems";
import { checkCourse } from "@oneball/shared/course/read";
import { compactCourse } from "@oneball/shared/course/write";
import { proveDesign } from "@oneball/shared/daily/daily";
import { SET_PIECES } from "@oneball/shared/daily/design";
import { mixCourse } from "@oneball/shared/daily/mixes";
import { playSolution } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { pictureName } from "../../packages/client/src/game/picker/picture-name.ts";

const nine = (par, ...teamPars) => ({
  holes: 9,
  par,
  teamPars: teamPars.map((par, index) => ({ players: 2 ** (index + 1), par })),
});
const SHORT = nine(20, 19, 18);
const MIDDLING = nine(40, 32, 26, 20);
const RELAY = nine(70, 50, 38, 26, 20);

test("a course suits the teams that find it neither tedious nor trivial", () => {
  expect([SHORT, MIDDLING, RELAY].map(suitedTeams)).toEqual([
    { fewest: 1, most: 4 },
    { fewest: 1, most: 16 },
    { fewest: 4, most: 16 },
  ]);
  expect([1, 16].map((players) => minutesFor(RELAY, players))).toEqual([15, 5]);
});

test("a larger team is suggested a longer course", () => {
  const suggested = [1, 4, 8, 16].map((players) => suggestedCourse([SHORT, MIDDLING, RELAY], players));
  expect(suggested).toEqual([SHORT, MIDDLING, RELAY, RELAY]);
});

test("each built-in course has a picture, and a small outline", async () => {
  const pictures = Object.keys(import.meta.glob("../../packages/client/src/game/picker/pictures/*.webp"));
  for (const course of BUILT_IN_COURSES) {
    expect(pictures.join()).toContain(`/${pictureName(course.title)}`);
    expect(listingOf("id", course).outline.length).toBeLessThanOrEqual(101);
  }
});

const asUploaded = (course) => checkCourse(JSON.parse(compactCourse(course)));

test.each([
  ["quickThree", 3],
  ["shuffle", 9],
])("a %s is %i different built-in holes in their own settings, the easiest first", (mix, count) => {
  const orders = new Set();
  for (const [seed, players] of [1, 2, 4, 8, 16].entries()) {
    const { holes } = asUploaded(mixCourse(mix, seed, players));
    expect(new Set(holes.map(({ name }) => name)).size).toBe(count);
    for (const hole of holes) expect(BUILT_IN_HOLES).toContainEqual(hole);
    const pars = holes.map((hole) => parFor(hole, players));
    expect(pars).toEqual(pars.toSorted((a, b) => a - b));
    orders.add(holes.map(({ name }) => name).join());
  }
  expect(orders.size).toBe(5);
});

test("a random nine has nine sound holes with different ideas, and a lower par for a team", () => {
  const course = asUploaded(mixCourse("randomNine", 1, 4));
  expect(new Set(course.holes.map(({ hint }) => hint)).size).toBeGreaterThanOrEqual(8);
  expect(course.holes.flatMap(problemsOf)).toEqual([]);
  const listing = listingOf("id", course);
  expect(listing.holes).toBe(9);
  expect(parFor(listing, 8)).toBeLessThan(listing.par);
});

test("every set piece of a random nine leads a hole that one player can sink", () => {
  const holes = Array.from({ length: SET_PIECES.all.length }, (_, day) => {
    const { hole, solution } = finish(proveDesign(150_000 + day, SET_PIECES.all));
    expect([hole.name, playSolution(hole, solution.inputs).world.phase]).toEqual([hole.name, "sunk"]);
    return hole;
  });
  expect(new Set(holes.map(({ hint }) => hint)).size).toBe(SET_PIECES.all.length);
});
