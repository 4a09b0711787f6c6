import { NINES } from "@oneball/shared/course/built-in";
import { parOf } from "@oneball/shared/course/par";
import { expect, test } from "vitest";
import { isRelay } from "../../bench/cooperation/teams.ts";
import solutions from "../fixtures/solutions.json" with { type: "json" };

const nines = NINES.filter(({ theme }) => theme !== "meadow" && theme !== "dusk");
const holes = nines.flatMap((nine) => nine.holes);
const count = (has) => holes.filter(has).length;

test("half of the holes beyond the islands are relay holes", () => {
  expect(count(isRelay)).toBeGreaterThanOrEqual(holes.length / 2);
});

test("half of them have height", () => {
  const hasHeight = ({ terraces, jumps, loops }) => terraces.length + jumps.length + loops.length > 0;
  expect(count(hasHeight)).toBeGreaterThanOrEqual(holes.length / 2);
});

test("a third of them have more jobs than two players can do at once", () => {
  const jobs = ({ plates, cube }) => plates.reduce((sum, { pucks }) => sum + pucks, cube ? 1 : 0);
  expect(count((hole) => jobs(hole) > 2)).toBeGreaterThanOrEqual(holes.length / 3);
});

test.each(nines)("the par of $title falls as the team grows", (nine) => {
  expect(parOf(nine, 2)).toBeLessThan(parOf(nine, 1));
  expect(parOf(nine, 8)).toBeLessThan(parOf(nine, 2));
});

test.each([
  ..."terraces jumps gaps loops flippers fans drawbridges ferries tilts magnets bars bricks extraCups"
    .split(" ")
    .map((field) => [field, (hole) => hole[field].length > 0]),
  ["shaped slopes", ({ slopes }) => slopes.some(({ shape }) => shape)],
  ["sticky walls", ({ walls }) => walls.some(({ material }) => material === "sticky")],
  ["bouncy walls", ({ walls }) => walls.some(({ material }) => material === "bouncy")],
  ["tunnels with a speed", ({ tunnels }) => tunnels.some(({ speed }) => speed)],
])("more than one has %s", (_, has) => {
  expect(count(has)).toBeGreaterThan(1);
});

test.each(nines)("the solver does not ace the finale of $title", ({ holes }) => {
  expect(solutions[holes.at(-1).name].strokes).toBeGreaterThan(1);
});
