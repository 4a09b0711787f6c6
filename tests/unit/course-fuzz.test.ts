import { readDraft } from "@oneball/client/editor/model/drafts";
import { fileInLink } from "@oneball/shared/course/link";
import { problemsOf } from "@oneball/shared/course/problems";
import { readCourse } from "@oneball/shared/course/read";
import { InvalidFile } from "@oneball/shared/course/reading";
import { createRng } from "@oneball/shared/match/rng";
import { step } from "@oneball/shared/match/step";
import { worldOn } from "@oneball/shared/solver/solve";
import { describe, expect, test } from "vitest";
import { fixture, sampleWith } from "../support/courses.ts";
import { damage, mutate } from "../support/mutations.ts";

const [COURSE, DRAFT] = ["course-v1.json", "draft-v1.json"].map(fixture);

function putt(hole, rng) {
  const world = worldOn(hole);
  step(world, [{ type: "join", seat: 0, bot: false }]);
  step(world, [{ type: "roll", seat: 0, x: 9, y: rng.between(-9, 9), force: 1.3 }]);
  while (world.phase === "rolling" && world.tick < 1000) step(world, []);
  expect(world.phase).not.toBe("rolling");
  expect([world.ball, ...world.orbits].every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
}

/** How many of the attempts were read. The rest must have been refused in a plain sentence. */
async function countRead(attempts, read) {
  let count = 0;
  for (let seed = 0; seed < attempts; seed++) {
    const rng = createRng(seed);
    try {
      const hole = (await read(rng)).holes.at(-1);
      problemsOf(hole);
      putt(hole, rng);
      count++;
    } catch (error) {
      if (!(error instanceof InvalidFile)) throw new Error(`Seed ${seed}`, { cause: error });
      expect(error.message).toMatch(/^\P{Cc}{15,400}$/u);
      expect(error.message).not.toMatch(/undefined|Invalid input/);
    }
  }
  return count;
}

function mutated(json, rng, holeOf) {
  const file = JSON.parse(json);
  const hole = holeOf(file);
  for (let count = rng.between(1, 2); count > 0; count--) mutate(rng.between(0, 5) ? hole : file, rng);
  return JSON.stringify(file);
}

describe("seeded mutations give a clear error, or a course that plays", () => {
  test.each([
    ["a course's values", (rng) => readCourse(mutated(COURSE, rng, (file) => file.holes[1]))],
    ["a course's bytes", (rng) => readCourse(damage(Buffer.from(COURSE), rng))],
    ["a draft's values", (rng) => readDraft(mutated(DRAFT, rng, (file) => file.course.holes[1])).course],
    ["a draft's bytes", (rng) => readDraft(Buffer.from(damage(Buffer.from(DRAFT), rng)).toString()).course],
  ])("%s", async (_, read) => {
    const count = await countRead(2000, read);
    expect(count).toBeGreaterThan(20);
    expect(count).toBeLessThan(1500);
  });

  test("a link's letters", async () => {
    const link = Buffer.from(fixture("course-v1.link.txt"));
    const read = async (rng) => readCourse(await fileInLink(Buffer.from(damage(link, rng)).toString()));
    expect(await countRead(300, read)).toBeLessThan(30);
  });
});

test.each([
  [
    "lists within lists",
    `{"format":"oneball-course","version":1,"title":"a","holes":${"[".repeat(4e5)}${"]".repeat(4e5)}}`,
  ],
  [
    "nothing but errors",
    sampleWith((hole) => (hole.walls = Array(60).fill({ points: Array(5000).fill([]) }))),
  ],
  ["a prototype", COURSE.replace('"par": 2', '"__proto__": {"par": 2}')],
])("a file of %s is refused", (_, file) => {
  expect(() => readCourse(file)).toThrow(InvalidFile);
});
