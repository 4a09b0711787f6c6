import { CHALLENGE_HOLES, challengeIdOf } from "@oneball/shared/challenges/holes";
import { createChallengeReferee } from "@oneball/shared/challenges/referee";
import { CHALLENGES } from "@oneball/shared/challenges/table";
import { BUILT_IN_COURSES, BUILT_IN_HOLES, NINES, RETIRED_COURSES } from "@oneball/shared/course/built-in";
import { step } from "@oneball/shared/match/step";
import { NO_CHALLENGE } from "@oneball/shared/protocol/challenge";
import { PATCH_TICKS } from "@oneball/shared/protocol/limits";
import { describe, expect, test } from "vitest";
import { POINTER_SPEED, REACTION_TICKS } from "../../scripts/challenges/player.ts";
import { barePutts, inputsAt, lonePlayerOn, meets } from "../../scripts/challenges/stroke.ts";
import { fixture } from "../support/courses.ts";

const SOLUTIONS = JSON.parse(fixture("challenges.json"));

/** Plays to the end of the first stroke. `extra` has more inputs, by their tick. */
function play(id, solution = SOLUTIONS[id], extra = {}, world = lonePlayerOn(CHALLENGE_HOLES.get(id))) {
  const referee = createChallengeReferee();
  function advance(inputs) {
    const events = [];
    step(world, inputs, events);
    referee.observe(world, events);
    return referee.status;
  }
  while (world.tick < solution.putt[0] || world.phase === "rolling")
    advance([...(extra[world.tick + 1] ?? []), ...inputsAt(solution, world.tick + 1)]);
  return { world, status: referee.status, advance };
}

describe.each([...CHALLENGE_HOLES])("the challenge of %s", (id, hole) => {
  const { putt, cursors } = SOLUTIONS[id];

  test("is met by its stored solution, which one hand can make", () => {
    expect(play(id).status, "Run node scripts/solve-challenges.ts").toMatchObject({ id, result: "met" });
    expect(putt[2]).toBeLessThanOrEqual(1);
    expect(cursors[0][0]).toBeLessThan(putt[0]);
    for (const [index, [tick, x, y]] of cursors.slice(1).entries()) {
      const [lastTick, lastX, lastY] = cursors[index];
      expect(tick).toBeGreaterThanOrEqual(Math.max(putt[0] + REACTION_TICKS, lastTick + PATCH_TICKS));
      expect(Math.hypot(x - lastX, y - lastY)).toBeLessThanOrEqual(POINTER_SPEED * PATCH_TICKS);
    }
  });

  test("is missed by the same putt with no puck, and by putts all round the tee", () => {
    expect(play(id, { putt, cursors: [] }).status).toMatchObject({ id, result: "missed" });
    expect(barePutts(hole, 15).filter((bare) => meets(hole, CHALLENGES[id], bare))).toEqual([]);
  });
});

test("every built-in hole has a challenge in any course, and each nine has four kinds or more", () => {
  expect([...CHALLENGE_HOLES.values()]).toEqual(BUILT_IN_HOLES);
  for (const { holes } of [...BUILT_IN_COURSES, ...RETIRED_COURSES])
    expect(holes.map(challengeIdOf)).not.toContain(undefined);
  for (const { holes } of NINES)
    expect(new Set(holes.map((hole) => CHALLENGES[challengeIdOf(hole)].goal)).size).toBeGreaterThanOrEqual(4);
});

test("an edited copy of a hole has no challenge", () => {
  expect(challengeIdOf({ ...CHALLENGE_HOLES.get("goldfish"), cup: [0, 0] })).toBeUndefined();
});

test("a challenge is only for one person in a scored round, who is alone for the whole stroke", () => {
  const putted = SOLUTIONS.goldfish.putt[0];
  const [join, leave] = [
    { type: "join", seat: 1, bot: true },
    { type: "leave", seat: 1 },
  ];
  const statusWith = (extra, world?) => play("goldfish", undefined, extra, world).status;
  expect(statusWith({ 5: [join] })).toBe(NO_CHALLENGE);
  expect(statusWith({ [putted + 5]: [join], [putted + 6]: [leave] })).toBe(NO_CHALLENGE);
  expect(statusWith({ 5: [join], 6: [leave] }).result).toBe("met");

  const alone = () => lonePlayerOn(CHALLENGE_HOLES.get("goldfish"));
  expect(statusWith({}, { ...alone(), mode: "together" }).result).toBe("met");
  expect(statusWith({}, { ...alone(), mode: "practice" })).toBe(NO_CHALLENGE);
  const world = alone();
  world.players[0].bot = true;
  expect(statusWith({}, world)).toBe(NO_CHALLENGE);
});

test("only the first stroke counts, and a new round opens the challenge again", () => {
  const { world, advance } = play("goldfish", { putt: [30, 0, 0.8], cursors: [] });
  const toCup = {
    x: world.course.holes[0].cup[0] - world.ball.x,
    y: world.course.holes[0].cup[1] - world.ball.y,
  };
  advance([{ type: "roll", seat: 0, ...toCup, force: 0.5 }]);
  while (world.phase === "rolling") advance([]);
  expect([world.phase, advance([]).result]).toEqual(["sunk", "missed"]);
  expect(advance([{ type: "start", course: world.course, courseId: "", mode: "turns" }]).result).toBe("open");
});

test("a bounce, a touch and a putt that needed no saving each spoil the goal that forbids them", () => {
  const meetsAs = (id, goal) => meets(CHALLENGE_HOLES.get(id), { ...CHALLENGES[id], goal }, SOLUTIONS[id]);
  for (const goal of ["noBounce", "platesOnly", "waterSave", "edgeSave"])
    expect([meetsAs("pinball", "coins"), meetsAs("pinball", goal)], goal).toEqual([true, false]);
});
