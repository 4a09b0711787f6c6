import { hashWorld } from "@oneball/shared/match/hash";
import { cloneWorld } from "@oneball/shared/match/world";
import { direction } from "@oneball/shared/motion/exact";
import { worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { findRoute, lengthFrom } from "@oneball/shared/solver/route";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { createReferee } from "../../bench/strokes/referee.ts";
import { begin, box, courseWith, holeWith } from "../support/green.ts";
import { botPlayers, fileOf, recordedMatch } from "../support/recordings.ts";

/** Across the way, 20 cm to the right of the tee. At 0 degrees it lets the ball pass. */
const across = (degrees, width = 300) => ({ oneWays: [{ at: [20, 0], degrees, width }] });
const rail = (x, top, bottom) => ({ points: box(x, top, x, bottom).slice(1, 3) });

function strokeOn(hole, degrees, speed) {
  const game = begin(hole);
  const { x, y } = direction(degrees);
  game.stroke(0, x, y, speed);
  return game;
}

test("the ball goes through as if nothing were there, and the flap is heard once", () => {
  for (const degrees of [-55, -20, 0, 35]) {
    for (const speed of [1.2, 3]) {
      const game = strokeOn(across(0), degrees, speed);
      expect(game.world.ball).toEqual(strokeOn({}, degrees, speed).world.ball);
      expect([game.saw("gate").length, game.world.flaps]).toEqual([1, [false]]);
    }
  }
});

test("from the other side it is a wall", () => {
  for (const degrees of [-55, -20, 0, 35]) {
    const game = strokeOn(across(180), degrees, 3);
    const { x, y } = strokeOn({ walls: [rail(20, -150, 150)] }, degrees, 3).world.ball;
    expect(game.world.ball).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect([game.saw("wall").length, game.saw("gate").length]).toEqual([1, 0]);
  }
});

test("a ball that has gone through cannot bounce back out", () => {
  const game = strokeOn({ ...across(0), walls: [rail(35, -150, 150)] }, 0, 3);
  expect(game.saw("wall").length).toBeGreaterThan(1);
  expect(game.world.ball.x).toBeGreaterThan(23.6);
});

test("its posts are solid from the open side too", () => {
  const game = strokeOn({ oneWays: [{ at: [20, 15], degrees: 0 }] }, 0, 3);
  expect(game.world.ball.x).toBeLessThan(0);
});

test.each([
  [0.4, -1],
  [0.47, 1],
])("a ball that stops in it is moved clear, on the side of its centre: speed %f", (speed, side) => {
  const game = strokeOn(across(0), 0, speed);
  expect(game.saw("relief")).toHaveLength(1);
  expect((game.world.ball.x - 20) * side).toBeGreaterThan(3.6);
});

test("the referee notices a ball that goes back through", () => {
  const game = begin(across(180));
  game.putt(0, 1, 0, 1);
  game.world.ball.x = 19;
  const referee = createReferee(game.world);
  game.world.ball.x = 21;
  expect(referee([])).toBe("back through a one-way wall");
});

/** The cup is just behind the wall, and there is a long way round. */
const shortcut = (degrees) => ({
  ...across(degrees, 40),
  cup: [50, 0],
  outline: box(-40, -20, 90, 110),
  walls: [rail(20, 20, 70)],
});

test("the route goes through it one way, and round it the other", () => {
  const [through, round] = [0, 180].map((degrees) =>
    lengthFrom(finish(findRoute(holeWith(shortcut(degrees)), 1)), { x: 0, y: 0 }),
  );
  expect(through).toBeLessThan(55);
  expect(round).toBeGreaterThan(140);
});

test.each([0, 180])("bots finish a hole with one at %i degrees, and its replay shows the flap", (degrees) => {
  const match = recordedMatch({ course: courseWith(shortcut(degrees)), mode: "turns" });
  const flaps = new Map();
  match.watch = (world) => flaps.set(world.tick, [...world.flaps]);
  match.join(0, "Bot 1", true);
  match.playOut(botPlayers(1));
  expect(match.world.phase).toBe("sunk");

  const replay = readReplay(fileOf(match.replay()));
  expect(() => verifyReplay(replay)).not.toThrow();
  for (const [tick, open] of flaps) expect(worldAt(replay, tick).flaps).toEqual(open);
  expect([...flaps.values()].flat().includes(true)).toBe(degrees === 0);
});

test("a copy of the world has its own flaps, and they count in its hash", () => {
  const { world } = begin(across(0));
  const copy = cloneWorld(world);
  expect(hashWorld(copy)).toBe(hashWorld(world));
  copy.flaps[0] = true;
  expect(hashWorld(copy)).not.toBe(hashWorld(world));
});
