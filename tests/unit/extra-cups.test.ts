import { problemsOf } from "@oneball/shared/course/problems";
import { intangibleReason } from "@oneball/shared/match/pucks";
import { costToGo, findRoute, furtherOn, lengthFrom } from "@oneball/shared/solver/route";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { begin, box, holeWith } from "../support/green.ts";

test.each([1.3, 2, 3])(
  "an extra cup takes a ball or lips it out as the hole's own does: speed %f",
  (speed) => {
    const [own, extra] = [{ cup: [50, 2] }, { extraCups: [{ at: [0, 90] }, { at: [50, 2] }] }].map((hole) => {
      const game = begin(hole);
      game.stroke(0, 1, 0, speed);
      return [game.world.phase, game.world.ball, game.saw("lipOut")];
    });
    expect(extra).toEqual(own);
    expect(extra[0]).toBe(speed < 3 ? "sunk" : "aiming");
  },
);

test("a puck near any cup is intangible", () => {
  const game = begin({ extraCups: [{ at: [100, 0] }] });
  game.cursor(0, 100, 10);
  game.wait(90);
  expect(intangibleReason(game.world, game.player(0))).toBe("ring");
});

test("the route leads to the cup that is easiest to reach, which may not be the nearest", () => {
  const walled = { cup: [-30, 0], walls: [{ points: box(-15, -90, -15, 90).slice(1, 3) }] };
  const route = finish(findRoute(holeWith({ ...walled, extraCups: [{ at: [80, 0] }] }), 1));
  const tee = { x: 0, y: 0 };
  expect(lengthFrom(route, tee)).toBeCloseTo(80, -1);
  expect(furtherOn(route, tee, 500)).toEqual({ x: 80, y: 0 });
  expect(costToGo(route, { x: -30, y: 10 })).toBeCloseTo(10);
});

test("a cup that is off the green, on the tee or too near another is refused", () => {
  const causes = (at) => problemsOf(holeWith({ extraCups: [{ at }] })).map(({ cause }) => cause);
  expect(
    [
      [300, 0],
      [2, 0],
      [-140, 150],
      [50, 0],
    ].map(causes),
  ).toEqual([["offGreen"], ["teeInCup"], ["cupsTooClose"], []]);
});
