import { createBotBudget, STEPS_PER_PATCH } from "@oneball/server/match/bot-budget";
import {
  advance,
  closeMatch,
  createMatch,
  judgeTouches,
  moveBots,
  submit,
} from "@oneball/server/match/match";
import { createResources } from "@oneball/server/match/resources";
import { PATCH_MS } from "@oneball/server/match/scheduler";
import { createBots } from "@oneball/shared/bots/bots";
import { BOT } from "@oneball/shared/bots/skill";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { checkCourse } from "@oneball/shared/course/read";
import { overPar } from "@oneball/shared/match/scoring";
import { holeOf } from "@oneball/shared/match/world";
import { expect, test } from "vitest";
import { CROWDED, courseOf, sprawling } from "../../bench/courses/heavy.ts";
import { mean, median, percentile } from "../../bench/report.ts";
import { ROTATIONS } from "../../bench/server/variants.ts";
import { countSteps } from "../support/count-steps.ts";

/** Rooms of two bots, run as a server with this share of the budget runs them, on a clock that counts patches. */
function server(share = 1) {
  const resources = { ...createResources(4e9), botBudget: createBotBudget(share * STEPS_PER_PATCH) };
  const matches = [];
  const seconds = new Map();
  let [patch, mostSteps] = [0, 0];

  function open(course, courseId) {
    const match = createMatch({ course, courseId, mode: "turns" }, resources);
    match.bots = createBots(matches.length, BOT, resources.layouts.routes);
    for (const seat of [0, 1]) submit(match, { type: "join", seat, bot: true });
    matches.push(match);
    seconds.set(match, []);
    return match;
  }

  function play(forSeconds) {
    for (const end = patch + (forSeconds * 1000) / PATCH_MS; patch < end; patch++) {
      for (const match of matches) {
        const { phase, phaseTick } = match.world;
        advance(match);
        if (phase === "aiming" && match.world.phase === "rolling")
          seconds.get(match).push((match.world.phaseTick - phaseTick) / 60);
        judgeTouches(match);
        moveBots(match);
      }
      const holes = matches.map(({ world }) => holeOf(world));
      const steps = countSteps(holes, () => resources.botBudget.spend(patch * PATCH_MS));
      mostSteps = Math.max(mostSteps, steps);
    }
  }

  function figures(of) {
    const waits = of.flatMap((match) => seconds.get(match));
    const players = of.flatMap(({ world }) => world.players);
    const holes = of.reduce((sum, { world }) => sum + world.card.length, 0);
    return {
      median: median(waits),
      slow: percentile(waits, 0.9),
      assistsPerPutt: mean(players.map(({ assists }) => assists)) / mean(players.map(({ putts }) => putts)),
      overPar: of.reduce((sum, { world }) => sum + overPar(world.card), 0) / holes,
      holes,
    };
  }
  return { open, play, figures, mostSteps: () => mostSteps };
}

const rotation = (index) => ROTATIONS[index % ROTATIONS.length];
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

// A tenth of a full server. `./run bench bots` has the whole of one.
test.each([
  ["on the same holes", (index) => [rotation(9 * (index % 2)), `course ${index % 2}`]],
  ["each on holes of its own", (index) => [structuredClone(rotation(index)), `course ${index}`]],
])("20 rooms of bots %s putt within 4 s, help and beat par, on a tenth of the budget", (_, courseFor) => {
  const { open, play, figures, mostSteps } = server(0.1);
  const rooms = times(20, (index) => open(...courseFor(index)));
  play(45);
  const found = figures(rooms);
  expect(found.median).toBeLessThan(4);
  expect(found.assistsPerPutt).toBeGreaterThan(0.25);
  expect(found.holes).toBeGreaterThan(20);
  expect(found.overPar).toBeLessThan(0);
  expect(mostSteps()).toBeGreaterThan(0.05 * STEPS_PER_PATCH);
  expect(mostSteps()).toBeLessThan(0.1 * STEPS_PER_PATCH + 100);
});

test("abandoned rooms take nothing from the bots that are playing", () => {
  const [alone, beside] = [0, 195].map((abandoned) => {
    const { open, play, figures } = server();
    const playing = times(5, (index) => open(rotation(index), `course ${index}`));
    for (const match of times(abandoned, () => open(BUILT_IN_COURSES[0], "standard"))) {
      submit(match, { type: "join", seat: 2, bot: false });
      submit(match, { type: "presence", seat: 2, connected: false });
    }
    play(20);
    return figures(playing);
  });
  expect(alone.median).toBeLessThan(4);
  expect(beside).toEqual(alone);
});

test("bots on the heaviest holes do not hold up the others, and still putt", () => {
  const { open, play, figures } = server(0.2);
  const heaviest = [CROWDED, sprawling()].map((hole) => checkCourse(courseOf([hole])));
  const heavy = times(2, (index) => open(structuredClone(heaviest[index % 2]), `heavy ${index}`));
  const usual = times(4, (index) => open(rotation(5 * index), `course ${index}`));
  play(25);
  expect(figures(usual).median).toBeLessThan(4);
  expect(figures(usual).assistsPerPutt).toBeGreaterThan(0.25);
  expect(heavy.filter(({ world }) => world.strokes === 0)).toEqual([]);
});

test("a long search for a route does not keep the urgency of the decision that waits for it", () => {
  const match = createMatch({
    course: checkCourse(courseOf([sprawling()])),
    courseId: "large",
    mode: "turns",
  });
  submit(match, { type: "join", seat: 0, bot: true });
  for (let patch = 0; patch < 3; patch++) {
    advance(match);
    moveBots(match);
    match.resources.botBudget.spend(patch * PATCH_MS);
  }
  moveBots(match);
  expect([match.bots.progress(), match.bots.plan(1000)]).toEqual([0, 0]);
  expect(match.bots.progress()).toBeGreaterThan(1000);
});

test("an error in one room's bots is thrown in that room's update, and the others plan on", () => {
  const resources = createResources();
  const [broken, sound] = times(2, () => {
    const match = createMatch(
      { course: BUILT_IN_COURSES[0], courseId: "standard", mode: "turns" },
      resources,
    );
    submit(match, { type: "join", seat: 0, bot: true });
    advance(match);
    return match;
  });
  broken.bots.plan = () => {
    throw new Error("an error");
  };
  for (const match of [broken, sound]) moveBots(match);
  expect(resources.botBudget.spend(0)).toBeGreaterThan(0);
  expect(() => moveBots(broken)).toThrow("an error");
  moveBots(sound);
  closeMatch(sound);
  expect(resources.botBudget.spend(PATCH_MS)).toBe(0);
});
