import { problemsOf } from "@oneball/shared/course/problems";
import { forecast } from "@oneball/shared/judge/forecast";
import { verdictOf } from "@oneball/shared/judge/verdict";
import { holeOf } from "@oneball/shared/match/world";
import { hitsLeft } from "@oneball/shared/obstacles/bricks";
import { worldAt } from "@oneball/shared/replay/playback";
import { readReplay } from "@oneball/shared/replay/read";
import { verifyReplay } from "@oneball/shared/replay/verify";
import { findRoute } from "@oneball/shared/solver/route";
import { solve } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { createReferee } from "../../bench/strokes/referee.ts";
import { begin, box, courseWith, holeWith } from "../support/green.ts";
import { botPlayers, fileOf, recordedMatch } from "../support/recordings.ts";

/** A lane that three bricks close, 30 cm from the tee. */
const lane = (hits, more = {}) => ({
  cup: [130, 0],
  outline: box(-120, -24, 190, 24),
  bricks: [{ from: [30, -24], to: [30, 24], count: 3, hits }],
  ...more,
});
const left = ({ world }) =>
  [0, 1, 2].map((brick) => hitsLeft(holeOf(world).bricks[0], world.brickHits[0], brick));

test("the ball breaks through a brick, more slowly, and the gap stays", () => {
  const game = begin(lane(1));
  game.stroke(0, 1, 0, 2);
  const [{ x, speed }] = game.saw("break");
  expect(left(game)).toEqual([1, 0, 1]);
  expect(game.world.ball.x - x).toBeCloseTo(49 * 0.75 * speed, -1);
  game.stroke(0, -1, 0, 2);
  expect([game.saw("break").length, game.saw("wall").length]).toEqual([1, 0]);
  expect(game.world.ball.x).toBeLessThan(0);
});

test("a tough brick cracks and turns the ball back, and a soft hit does nothing to it", () => {
  const [hard, soft] = [2, 0.8].map((speed) => {
    const game = begin(lane(3));
    game.stroke(0, 1, 0, speed);
    expect(game.world.ball.x).toBeLessThan(25);
    return game;
  });
  expect([left(hard), hard.saw("crack").length]).toEqual([[3, 2, 3], 1]);
  expect([left(soft), soft.saw("wall").length]).toEqual([[3, 3, 3], 1]);
});

test("a row is flat across a joint, and the nearer brick takes the hit", () => {
  const game = begin(lane(2, { tee: [0, 9] }));
  game.stroke(0, 1, 0, 2);
  expect([game.world.ball.y, left(game)]).toEqual([9, [2, 2, 1]]);
});

test("the ball may lie where a brick was", () => {
  const game = begin(lane(1));
  game.stroke(0, 1, 0, 2);
  game.stroke(0, -1, 0, (game.world.ball.x - 30) / 49 + 0.02);
  expect(game.world.ball.x).toBeCloseTo(30, 0);
  expect(game.saw("relief")).toEqual([]);
});

test("bricks on the tee are refused", () => {
  expect(problemsOf(holeWith(lane(1, { tee: [27, 0] })))).toMatchObject([{ cause: "bricksOverStart" }]);
});

test("the referee notices a ball in a brick", () => {
  const { world } = begin(lane(1));
  world.ball.x = 29;
  expect(createReferee(world)([])).toBe("inside a brick");
});

test("the judge counts a crack for more than the ground that it loses", () => {
  const [soft, hard] = [0.8, 1.2].map((speed) => {
    const game = begin(lane(3));
    game.putt(0, 1, 0, speed);
    return finish(forecast(game.world));
  });
  expect(hard.lie.x).toBeLessThan(soft.lie.x - 10);
  expect(verdictOf(soft, hard, finish(findRoute(holeWith(lane(3)), 1))).helped).toBe(true);
});

test("the solver works its way through the toughest bricks", () => {
  expect(finish(solve(holeWith(lane(3)), 400_000)).best.strokes).toBeLessThanOrEqual(4);
});

test("so does a bot, and its replay shows each brick as it was, between ticks too", () => {
  const match = recordedMatch({ course: courseWith(lane(3, { par: 6 })), mode: "turns" });
  const states = new Map();
  match.watch = (world) => states.set(world.tick, [...world.brickHits]);
  match.join(0, "Bot 1", true);
  match.playOut(botPlayers(1));
  expect(match.world.phase).toBe("sunk");

  const replay = readReplay(fileOf(match.replay()));
  expect(() => verifyReplay(replay)).not.toThrow();
  for (const [tick, hits] of states) expect(worldAt(replay, tick + 0.5).brickHits).toEqual(hits);
});
