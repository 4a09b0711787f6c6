import { problemsOf } from "@oneball/shared/course/problems";
import { endsAt } from "@oneball/shared/obstacles/bars";
import { solve } from "@oneball/shared/solver/solve";
import { finish } from "@oneball/shared/tasks/run";
import { expect, test } from "vitest";
import { begin, box, holeWith } from "../support/green.ts";

/** It starts across the way, 30 cm from the tee, and is clear of it half a period later. */
const DOOR = { from: [30, 0], to: [30, 60], degrees: 90 };
/** It pushes towards the rail at x = 80, and on into it. */
const PISTON = { from: [30, 0], to: [85, 0], degrees: 90, length: 60 };

test("a bar slides there and back, and a delay sets it behind", () => {
  const [bar, late] = holeWith({ bars: [DOOR, { ...DOOR, delayTicks: 60 }] }).bars;
  const middles = [0, 60, 120, 240].map((age) => endsAt(bar, age)[0].y + 20);
  expect(middles).toEqual([0, 30, 60, 0].map((y) => expect.closeTo(y)));
  expect(endsAt(late, 100)).toEqual(endsAt(bar, 40));
});

test.each([
  [0, true],
  [110, false],
])("a putt after %i ticks meets it: %s", (wait, meets) => {
  const game = begin({ bars: [DOOR] });
  game.wait(wait);
  game.stroke(0, 1, 0);
  expect([game.saw("mover").length > 0, game.world.ball.x < 30]).toEqual([meets, meets]);
});

test("a ball that stops in its way is moved clear", () => {
  const game = begin({ bars: [{ ...DOOR, ticks: 1800, delayTicks: 900 }] });
  game.stroke(0, 1, 0, 0.62);
  expect(game.saw("relief")).toHaveLength(1);
  expect(Math.abs(game.world.ball.x - 30)).toBeGreaterThan(3.6);
});

test("a ball that it drives against a rail is set free, and never goes through", () => {
  let freed = 0;
  for (let wait = 0; wait < 240; wait += 8) {
    const game = begin({ tee: [70, -45], outline: box(-200, -200, 80, 200), bars: [PISTON] });
    game.wait(wait);
    game.putt(0, 0, 1, 1);
    game.until(() => {
      expect(game.world.ball.x).toBeLessThan(76.38);
      return game.world.phase === "aiming";
    });
    const { x, y } = game.world.ball;
    expect(x < 26.4 || Math.abs(y) > 33.6).toBe(true);
    freed += game.saw("mover").length > 0 && game.saw("relief").length;
  }
  expect(freed).toBeGreaterThan(0);
});

test("one that is too fast or slides over the tee is refused", () => {
  const causes = (bar) => problemsOf(holeWith({ bars: [{ ...DOOR, ...bar }] })).map(({ cause }) => cause);
  expect(causes({})).toEqual([]);
  expect(causes({ ticks: 60 })).toEqual(["barTooFast"]);
  expect(causes({ to: [-30, 0] })).toEqual(["barOverTee"]);
});

test("the solver waits for it to open", () => {
  const hole = holeWith({ cup: [70, 0], outline: box(-20, -20, 90, 20), bars: [DOOR] });
  expect(finish(solve(hole)).best.strokes).toBe(1);
});
