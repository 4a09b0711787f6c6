import { BOT_STEPS, createBots } from "@oneball/shared/bots/bots";
import { estimate } from "@oneball/shared/bots/estimate";
import { BUILT_IN_COURSES } from "@oneball/shared/course/built-in";
import { hashWorld } from "@oneball/shared/match/hash";
import { strokeLimit } from "@oneball/shared/match/scoring";
import { holeOf } from "@oneball/shared/match/world";
import { FULL_FORCE } from "@oneball/shared/motion/ball";
import { KEYS } from "@oneball/shared/motion/cube";
import { direction } from "@oneball/shared/motion/exact";
import { findRoute } from "@oneball/shared/solver/route";
import { afterPutt, rollOut } from "@oneball/shared/solver/simulate";
import { weightOf } from "@oneball/shared/solver/task";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { CROWDED, sprawling } from "../../bench/courses/heavy.ts";
import { percentile } from "../../bench/report.ts";
import { countSteps } from "../support/count-steps.ts";
import { begin, box } from "../support/green.ts";

const { holes } = BUILT_IN_COURSES[0];
const named = (name) => holes.find((hole) => hole.name === name);

/** A game whose bots are run as a room runs them. */
function withBots(hole, team, budget = BOT_STEPS) {
  const game = begin(hole, { mode: "turns", bots: 1, ...team });
  const bots = createBots(7);
  const sent = [];
  let mostSteps = 0;
  function play(holds, seconds = 200) {
    for (let patch = 0; !holds(); patch++) {
      if (patch > seconds * 20) throw new Error(`Still waiting after ${seconds} s.`);
      const inputs = [];
      const steps = countSteps([holeOf(game.world)], () => inputs.push(...bots.think(game.world, budget)));
      mostSteps = Math.max(mostSteps, steps);
      sent.push(...inputs);
      game.send(...inputs);
      game.wait(2);
    }
  }
  function playFor(seconds) {
    const end = game.world.tick + seconds * 60;
    play(() => game.world.tick >= end);
  }
  return { ...game, sent, play, playFor, mostSteps: () => mostSteps };
}

test.each(holes)("two bots sink $name, with only the cursors and putts that a person has", (hole) => {
  const game = withBots(hole, { people: 0, bots: 2 });
  game.play(() => game.world.card.length > 0);
  expect(game.world.phase).toBe("sunk");
  expect(game.sent.filter(({ type }) => type !== "cursor" && type !== "roll")).toEqual([]);
  expect(game.sent.filter(({ force }) => force > FULL_FORCE)).toEqual([]);
});

test.each(holes)("one bot, alone, sinks $name", (hole) => {
  const game = withBots(hole, { people: 0, bots: 1 });
  game.play(() => game.world.card.length > 0);
  expect(game.world.phase).toBe("sunk");
  expect(game.world.strokes).toBeLessThan(strokeLimit(game.world));
});

test("the same seed plays the same game", () => {
  const [a, b] = [0, 1].map(() => {
    const game = withBots(named("Butterfly"), { people: 0, bots: 3 });
    game.playFor(12);
    return hashWorld(game.world);
  });
  expect(a).toBe(b);
});

test("a bot holds the plate for a person, and then sends nothing more", () => {
  const game = withBots(named("Skeleton Key"));
  game.playFor(3);
  expect(game.world.gates).toEqual([true]);
  game.sent.length = 0;
  game.playFor(5);
  expect(game.sent).toEqual([]);
  expect(game.world.strokes).toBe(0);
});

test("a bot joins a person on a plate for two", () => {
  const hole = named("Two Hearts");
  const game = withBots(hole);
  game.cursor(0, ...hole.plates[0].at);
  game.play(() => game.world.gates[0], 4);
  expect(game.player(1).steering).toBe(true);
});

test("a bot goes the long way when the person will not come to the plate", () => {
  const game = withBots(named("Two Hearts"));
  game.stroke(0, 0, 1, 0.05);
  game.play(() => game.world.strokes === 2 && game.world.phase === "aiming", 30);
  expect(game.world.ball.y).toBeGreaterThan(30);
});

test("a bot pushes on a person's putt that would stop short, and leaves alone one that would drop", () => {
  const after = (speed) => {
    const game = withBots({ cup: [130, 0], outline: box(-20, -60, 180, 60) });
    game.playFor(1);
    game.putt(0, 1, 0, speed);
    game.play(() => game.world.phase !== "rolling");
    return game;
  };
  const short = after(1.9);
  expect(short.saw("touch")).toMatchObject([{ seat: 1 }]);
  expect(short.world.ball.x).toBeGreaterThan(110);
  const long = after(3);
  expect([long.world.phase, long.saw("touch")]).toEqual(["sunk", []]);
});

test("a bot slants the cube for a person, unless a person has taken it", () => {
  const helped = withBots(named("Wellington"));
  helped.playFor(5);
  expect(Math.abs(Math.sin(2 * helped.world.cube.yaw))).toBeGreaterThan(0.9);

  const game = withBots(named("Wellington"));
  game.cursor(0, 0, 0, { keys: KEYS.left });
  game.cursor(0, 0, 0);
  const { yaw } = game.world.cube;
  game.playFor(8);
  expect(game.world.cube.yaw).toBe(yaw);
});

test("in together the bots wait for the people, and leave their stroke as they drew it", () => {
  const game = withBots({}, { mode: "together", bots: 3 });
  game.playFor(12);
  expect(game.world.strokes).toBe(0);
  game.putt(0, 3, 4, 2);
  game.play(() => game.world.phase === "rolling", 0.2);
  expect(game.saw("putt")[0].speed).toBeCloseTo(2);
  expect(game.world.ball.vy / game.world.ball.vx).toBeCloseTo(4 / 3);
});

test("in free a bot putts only after the people have passed it up", () => {
  const game = withBots({}, { mode: "free" });
  game.playFor(7);
  expect(game.world.strokes).toBe(0);
  game.play(() => game.world.strokes === 1, 8);
});

test("bots wait while every person's connection is down", () => {
  const game = withBots({});
  game.stroke(0, 0, 1, 0.05);
  game.send({ type: "presence", seat: 0, connected: false });
  game.playFor(40);
  expect(game.world).toMatchObject({ turn: 1, strokes: 1 });
});

test("on the heaviest hole, fifteen bots keep to their budget and still putt", () => {
  const game = withBots(CROWDED, { people: 0, bots: 15 });
  game.play(() => game.world.strokes === 1, 30);
  game.playFor(2);
  const weight = weightOf(holeOf(game.world));
  expect(weight).toBeGreaterThan(50);
  expect(game.mostSteps() * weight).toBeLessThan(BOT_STEPS + 2 * weight);
});

test("on a hole at the size limit, a bot that knows the way putts in its usual time", () => {
  const game = withBots(sprawling(), { people: 0, bots: 2 }, 10 * BOT_STEPS);
  game.play(() => game.world.strokes === 1 && game.world.phase === "aiming");
  const since = game.world.tick;
  game.play(() => game.world.strokes === 2);
  expect(game.world.tick - since).toBeLessThan(3 * 60);
});

test("on a plain hole bots use their budget, and never go much past it", () => {
  const game = withBots(named("Goldfish"), { people: 0, bots: 15 });
  game.play(() => game.world.card.length > 0);
  expect(game.mostSteps()).toBeGreaterThan(BOT_STEPS / 2);
  expect(game.mostSteps()).toBeLessThan(BOT_STEPS + 60);
});

test("a bot's estimate of a putt is nearly always what playing it out gives, in half the steps or fewer", () => {
  const errors = [];
  const steps = new Map([
    [estimate, 0],
    [rollOut, 0],
  ]);
  for (const hole of holes) {
    const { world } = begin(hole);
    const route = finish(findRoute(holeOf(world), 2));
    for (let index = 0; index < 30; index++) {
      const putt = { ...direction(12 * index), power: [1, 0.7, 0.4][index % 3] };
      const [rough, exact] = [estimate, rollOut].map((score) => {
        let cost = Number.NaN;
        const taken = countSteps([route.hole], () => (cost = finish(score(afterPutt(world, putt), route))));
        steps.set(score, steps.get(score) + taken);
        return cost;
      });
      errors.push(Math.abs(rough - exact));
    }
  }
  expect(percentile(errors, 0.95)).toBeLessThan(1);
  expect(steps.get(estimate)).toBeLessThan(steps.get(rollOut) / 2);
});
