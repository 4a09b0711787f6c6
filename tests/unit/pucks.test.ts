import { intangibleReason, isIntangible } from "@oneball/shared/match/pucks";
import { describe, expect, test } from "vitest";
import { begin } from "../support/green.ts";

/** Seat 0 putts along x, and this seat swings its puck across the ball's line, into it. */
function swingAtBall(game, seat) {
  game.cursor(seat, 48, 25);
  game.wait(120);
  game.putt(0, 1, 0, 2);
  game.wait(16);
  game.cursor(seat, 48, -10);
}

function changeFromTouch(game) {
  let before = { vx: 0, vy: 0 };
  game.until(() => {
    if (game.saw("touch").length === 0) before = { ...game.world.ball };
    return game.saw("touch").length > 0;
  }, 100);
  const { vx, vy } = game.world.ball;
  return { x: vx - before.vx * 0.98, y: vy - before.vy * 0.98 };
}

test.each([2, 4, 16])(
  "a swing pushes the ball the way that it goes, as hard in a team of %i as in any",
  (people) => {
    const game = begin({}, { people });
    for (let seat = 2; seat < people; seat++) game.cursor(seat, -90, -90);
    swingAtBall(game, 1);
    const { x, y } = changeFromTouch(game);
    expect(Math.hypot(x, y)).toBeGreaterThan(0.79);
    expect(Math.abs(x / y)).toBeLessThan(0.2);
    expect(y).toBeLessThan(0);
    expect(game.player(1).spent).toBe(true);

    const pair = begin({}, { people: 2 });
    pair.wait(people - 2);
    swingAtBall(pair, 1);
    expect(changeFromTouch(pair)).toEqual({ x, y });
  },
);

test.each([1, 2, 3])("a puck that is placed in the way of a putt of speed %i bounces it", (speed) => {
  const game = begin({}, { people: 2 });
  game.cursor(1, 35, 0);
  game.wait(600);
  game.stroke(0, 1, 0, speed);
  expect(game.saw("touch")).toHaveLength(1);
  expect(game.world.ball.x).toBeLessThan(35 - 7);
});

test("a ball glances off the side of a still puck, away from it", () => {
  const game = begin({}, { people: 2 });
  game.cursor(1, 50, 5);
  game.wait(120);
  game.stroke(0, 1, 0, 2);
  expect(game.world.ball.x).toBeGreaterThan(50);
  expect(game.world.ball.y).toBeLessThan(-10);
});

test("a puck has one touch in a stroke, and gets it back for the next", () => {
  const game = begin({}, { people: 2 });
  swingAtBall(game, 1);
  while (game.world.phase === "rolling") game.cursor(1, game.world.ball.x, game.world.ball.y);
  expect(game.saw("touch")).toHaveLength(1);
  expect(game.player(1).spent).toBe(false);
});

test("no puck moves a resting ball", () => {
  const game = begin({}, { people: 2 });
  for (const x of [-30, 30, -30]) {
    game.cursor(1, x, 0);
    game.wait(40);
  }
  expect(game.world).toMatchObject({ phase: "aiming", ball: { x: 0, y: 0 } });
});

describe("the ball passes through a puck", () => {
  function expectUntouched(game) {
    game.until(() => game.world.phase !== "rolling");
    expect(game.saw("touch")).toEqual([]);
  }

  test("whose player has gone quiet", () => {
    const game = begin({}, { people: 2 });
    game.cursor(1, 50, 2);
    game.wait(16 * 60);
    expect(intangibleReason(game.world, game.player(1))).toBe("asleep");
    game.putt(0, 1, 0);
    expectUntouched(game);
  });

  test("that would block the putt", () => {
    const game = begin({}, { people: 2 });
    game.cursor(1, 12, 0);
    game.wait(120);
    expect(intangibleReason(game.world, game.player(1))).toBe("ring");
    game.putt(0, 1, 0);
    expectUntouched(game);
  });

  test.each(["free", "together"])("that a lone putter left in its way, in %s", (mode) => {
    const game = begin({}, { mode });
    game.cursor(0, 40, 0, { aim: [1, 0] });
    game.wait(120);
    game.putt(0, 1, 0);
    game.cursor(0, 40, 0);
    expectUntouched(game);
  });

  test("near the cup", () => {
    const game = begin({ cup: [48, 8] }, { people: 2 });
    swingAtBall(game, 1);
    expectUntouched(game);
  });

  test("that is the putter's, while someone else is helping", () => {
    const game = begin({}, { people: 2 });
    game.cursor(1, -90, -90);
    swingAtBall(game, 0);
    expectUntouched(game);
  });
});

test("a puck is intangible before its player's first cursor", () => {
  const game = begin();
  game.player(0).spring.vx = 1;
  expect(isIntangible(game.world, game.player(0))).toBe(true);
  game.cursor(0, 90, 90);
  expect(isIntangible(game.world, game.player(0))).toBe(false);
});

test("the putter's own puck is solid once it is moved, when nobody else has moved", () => {
  const game = begin({}, { people: 2 });
  swingAtBall(game, 0);
  expect(changeFromTouch(game).y).toBeLessThan(0);
});

test.for(["turns", "together", "free", "practice"])(
  "in %s a putt stops its player's puck at the cursor, so one that was still swinging is not in the way",
  (mode) => {
    for (let lead = 1; lead < 60; lead += 3) {
      const game = begin({}, { mode });
      game.cursor(0, 30, 0);
      game.wait(lead);
      game.stroke(0, 1, 0);
      expect(game.saw("touch")).toEqual([]);
      expect(game.player(0).spring).toMatchObject({ x: 30, y: 0 });
    }
  },
);

test("in together every puck is solid", () => {
  const game = begin({}, { mode: "together", people: 2 });
  game.putt(0, 1, 0);
  game.putt(1, 1, 0);
  game.send(...[0, 1].map((seat) => ({ type: "cursor", seat, x: 90, y: 90 })));
  game.wait(20);
  expect(game.world.phase).toBe("rolling");
  expect(game.world.players.map((player) => isIntangible(game.world, player))).toEqual([false, false]);
});

test("a puck passes through walls", () => {
  const game = begin({
    walls: [
      {
        points: [
          [50, -200],
          [50, 200],
        ],
      },
    ],
  });
  game.cursor(0, 100, 0);
  game.wait(200);
  expect(game.player(0).spring).toMatchObject({ x: 100, y: 0 });
});
